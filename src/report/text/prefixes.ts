const TIME = String.raw`\d\d:\d\d:\d\d(?:[.,]\d{1,9})?`;
const DATE = String.raw`\d{4}[-/]\d\d[-/]\d\d`;
const STAMP = String.raw`${DATE}[T ]${TIME}(?:Z|[+-]\d\d:?\d\d)?`;
const LOGCAT_STAMP = String.raw`(?:\d{4}-)?\d\d-\d\d ${TIME}`;

/** Prefixes that name the process which wrote the line. */
const WRITERS = [
  // Ray and vLLM: (pid=12), (VllmWorkerProcess pid=12), (Worker pid=12, ip=…), (raylet)
  String.raw`\((?:[\w.:<>()\[\]= -]{1,60} )?pid=\d+(?:, ip=[\w.:]+)?\)`,
  String.raw`\(raylet(?:, ip=[\w.:]+)?\)`,
  // torchrun: [rank3]:, [default0]:
  String.raw`\[(?:rank|default) ?\d+\]:`,
  // mpirun and Horovod: [1,12]<stderr>:
  String.raw`\[\d+(?:,\w{1,20}(?::\d+)?)?\] ?<std(?:err|out)>:`,
  // Open MPI and UCX: [host:123], [host:123:0:456]
  String.raw`\[(?![\w.-]{1,64}\.(?:py|cc?|cpp|cu|h|go|rs):|\d\d:\d\d)[\w.-]{1,64} {0,9}:\d{1,8} {0,8}(?::\d+:\d+)?\](?= )`,
  // Docker Compose: web_1  |, web-1  |
  String.raw`[a-z][\w.-]*[_-]\d{1,2} {1,30}\|(?= |$)(?!.*\|$)`,
  // kubectl logs --prefix, and pdsh
  String.raw`\[pod/[\w./-]{1,200}\]`,
  String.raw`(?:\d{1,3}(?:\.\d{1,3}){3}|(?:worker|node)-?\d{1,4}):(?= )`,
];

/** Prefixes that say only when or how the line was captured. Logcat's go before the time they start with. */
const CAPTURES = [
  // A quote, but not Python's prompt
  ` {0,3}(?!>>>(?: |$))>{1,100}`,
  // The bar before each line of a message of Julia's logger, but not a table's border
  `│(?= )(?!.*│)`,
  // logcat: threadtime, Android Studio's old and new layouts, time, and brief
  String.raw`${LOGCAT_STAMP} +\d+ +\d+ [VDIWEFA] [^:\n]{1,40}:`,
  String.raw`${LOGCAT_STAMP}:? (?:\d+-\d+/\S+ )?[VDIWEFA]/[^:\n]{1,50}:`,
  String.raw`${LOGCAT_STAMP} +\d+-\d+ +\S+ +\S+ +[VDIWEFA] `,
  String.raw`[VDIWEFA]/[\w.-]{1,40} {0,20}(?:\( {0,6}\d+\))?:(?= )`,
  // journalctl and syslog
  String.raw`(?:[^\s\d]{2,5} [ \d]?\d ${TIME}|\d{1,2}月 [ \d]?\d ${TIME}|${STAMP}) [\w.-]{1,64} (?:[\w.@-]{1,64}\[\d+\]|kernel):`,
  // CI and container logs, but not TensorFlow's own "…: F file.cc:12]"
  String.raw`${STAMP}(?: std(?:err|out) [FP])?(?= |\t|$)`,
  String.raw`\[${DATE}T${TIME}Z?\]`,
  String.raw`(?:[A-Z][a-z]{2} ){2}[ \d]?\d ${TIME} \d{4}(?=\[)`,
  // CircleCI, Jenkins and docker build
  String.raw`[A-Z][a-z]{2} \d\d ${TIME}(?= )`,
  `${TIME}(?= {2})`,
  String.raw`#\d{1,3} \d{1,5}\.\d{1,3}(?= )`,
];

const PREFIX = new RegExp(` ?(?:(${WRITERS.join("|")})|${CAPTURES.join("|")}) ?`, "y");
const MAX_PREFIXES = 100;

/** docker build replays a failed step with only the seconds, to four figures, before each line. */
const ELAPSED = /^(?:\d\.\d{3}|\d\d\.\d\d|\d{3,5}\.\d)(?: |$)/;
const MIN_TIMED_RUN = 5;

/** From here on, the order of one writer's lines matters more than the order between writers. */
const TRACE_START = /signal|SIG[A-Z]{3}|Fatal|Segfault|[Tt]raceback|[Ss]tack trace|frame #|0x[\da-f]{6}|File "/;

/** Removes what quotes, launchers and log collectors put before each line, and untangles interleaved writers. */
export function withoutPrefixes(lines: string[]): string[] {
  const result: string[] = [];
  const heldByWriter = new Map<string, string[]>();
  const release = () => {
    for (const held of heldByWriter.values()) for (const line of held) result.push(line);
    if (heldByWriter.size > 0) heldByWriter.clear();
  };
  for (const line of withoutElapsedTimes(lines)) {
    const { writer, content } = splitPrefix(line);
    const held = writer ? heldByWriter.get(writer) : undefined;
    if (held) held.push(content);
    else if (writer && TRACE_START.test(content)) heldByWriter.set(writer, [content]);
    else if (writer || heldByWriter.size === 0) result.push(content);
    else if (content) {
      release();
      result.push(content);
    }
  }
  release();
  return result;
}

/** A number at the start of a line is a time only in a run of them that never goes back. */
function withoutElapsedTimes(lines: string[]): string[] {
  if (lines.length < MIN_TIMED_RUN) return lines;
  const result = [...lines];
  let run = 0;
  let last = 0;
  lines.forEach((line, at) => {
    const elapsed = isDigit(line.charCodeAt(0)) ? ELAPSED.exec(line) : null;
    const seconds = elapsed ? Number(elapsed[0]) : Number.NaN;
    if (Number.isNaN(seconds)) run = 0;
    else run = seconds >= last ? run + 1 : 1;
    last = seconds;
    if (run < MIN_TIMED_RUN) return;
    const from = run === MIN_TIMED_RUN ? at - run + 1 : at;
    for (let timed = from; timed <= at; timed++) result[timed] = lines[timed]?.replace(ELAPSED, "") ?? "";
  });
  return result;
}

const isDigit = (unit: number) => unit >= 0x30 && unit <= 0x39;

function splitPrefix(line: string): { writer: string; content: string } {
  let writer = "";
  let end = 0;
  for (let count = 0; count < MAX_PREFIXES && end < line.length; count++) {
    PREFIX.lastIndex = end;
    const prefix = PREFIX.exec(line);
    if (!prefix) break;
    writer += prefix[1] ?? "";
    end = PREFIX.lastIndex;
  }
  return { writer, content: end === 0 ? line : line.slice(end) };
}
