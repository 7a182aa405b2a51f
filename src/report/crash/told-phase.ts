import type { Document, Line } from "../document/document.js";
import { TITLE } from "../document/lines.js";
import { pattern } from "../patterns.js";
import type { Sentence } from "../prose/clauses.js";
import { DEATH, resultAt } from "../prose/passages.js";
import { wordList } from "../prose/word-list.js";
import { statedIn, type Wording } from "../prose/wordings.js";
import type { Crash } from "./crash.js";

type Phase = NonNullable<Crash["phase"]>;

/** A phase, and the rule and line that gave it. */
export interface PhaseSign {
  value: Phase;
  rule: string;
  line: Line | null;
}

const WHEN = "on|at|upon|during|when|whenever|while|if";
const OWNER = "the|my|our|a|all";
const KIND = "python|main|whole|entire|training|test|child|worker";
const PROGRAM =
  `it everything code training execution inference julia program process script app application interpreter
  python job run test tests session server jvm main simulation pytest`.replace(/\s+/g, "|");
const THE_PROGRAM = `${OWNER}? ${KIND}? ${PROGRAM}`;
const ENDS =
  "exit*|end|ends|ended|ending|finish*|terminate*|quit*|close*|shut*|complete|completes|completed|done|returns";
const DIES = "crash*|segfault*|seg|segmentation|abort*|die*|core|sigsegv|sigabrt";

/** What is imported when it is no module, and an import that is only blamed for what comes later. */
const NO_IMPORT_PHASE = wordList`import* a|an|the|my? ... model*|graph*|meta|data|dataset*|file*|checkpoint*|weights
  after|without import*, import* ... and|then ... call*|run*|use*|train*|create*|load*, later
  when|while|during training|calling|creating|executing|inference|fitting, avoid*, tried importing
  is imported before|after`;
const NO_EXIT_PHASE = wordList`not only? at|on exit, originally, exit code|status, exit* with code|status
  before ... finish*|complete*`;

/**
 * A `moment` needs its sentence to say that it crashed then, unless it is the title. A `crash` says both. A `title`
 * counts only there: the report is known to tell of a crash, so any trouble in its title is that crash.
 */
export const PHASE_WORDINGS: Wording<{ phase: Phase; tells: "moment" | "crash" | "title" }>[] = [
  {
    name: "at exit",
    says: wordList`at|on|upon|during|in ${OWNER}? ${PROGRAM}? exit|shutdown|termination|teardown|quit|finalization|unload
      at|on|upon|during ${PROGRAM}? shut|tear down, at|on|upon|during ${PROGRAM} ... exit|shutdown|close
      at|on|during ${PROGRAM}? cleanup|clean-up|close, at|on|during clean up, atexit
      interpreter shutdown|exit|finalization, during ${PROGRAM}? tear-down, static|global ... destructor*|destruction
      destructor* of ... static|global, 退出时, 结束时, 结束后`,
    unless: NO_EXIT_PHASE,
    gives: { phase: "exit", tells: "moment" },
    example: "It segfaults at interpreter shutdown.",
  },
  {
    name: "while exiting",
    says: wordList`${WHEN}|after|before exiting|quitting|terminating|terminated,
      ${WHEN}|after unloading the|a|my? shared? library|dll|plugin|module, ${WHEN}|after shutting down
      ${WHEN}|after|time i|we? close*|quit*|exit*|stop*|terminate*|shutdown ${OWNER} ${KIND}? ${PROGRAM}|window|system
      when|time i|we quit|exit, about|going to exit|terminate|quit|end|stop, after|on|when|upon return* from main
      after|on|when leaving main, ${WHEN}|after i? press*|hit*? ctrl+c|ctrl-c, when|after|on calling exit|sys.exit
      before it exits|quits|ends, instead of exiting, when|after ... library is unloaded`,
    unless: NO_EXIT_PHASE,
    gives: { phase: "exit", tells: "moment" },
    example: "It dumps core after returning from main.",
  },
  {
    name: "when the program ends",
    says: wordList`when|after|as|once|while|whenever ${THE_PROGRAM} is|has|have|had? been? successfully? ${ENDS}
      before ${THE_PROGRAM} exits|ends|quits|terminates, at the very? end of ${THE_PROGRAM}, at the very end
      after all? the? tests have? pass*, after finishing|completing ${THE_PROGRAM}, after successful ... completion
      after the last line`,
    unless: wordList`exit* with, finish* downloading|loading|building|compiling, finished unexpectedly, end the|i|we`,
    gives: { phase: "exit", tells: "moment" },
    example: "After the script finishes there is a segfault.",
  },
  {
    name: "ran through, and then died",
    says: wordList`${PROGRAM} has? finishes|finished|completes|completed|succeeds ... then|finally|but ... ${DIES}
      ${PROGRAM} runs|ran|works|finishes|completes ... but it? exits|ends with
      ${DIES} happens|occurs|only? at the end ., at the end ... ${PROGRAM} quits|exits with
      completes|finishes ... at the end ... ${DIES}, tests pass* ... ${DIES} afterwards
      closing|stopping|exiting|quitting ${THE_PROGRAM} ... ${DIES}`,
    unless: wordList`when|if|while|after|on|during, but run*|load*`,
    gives: { phase: "exit", tells: "crash" },
    example: "The job completes successfully and then segfaults.",
  },
  {
    name: "on import",
    says: wordList`${WHEN}|in|running the|its|module|package|first? import*, as soon as ... import*
      every time ... import*, when|whenever|if|while i|we|you|am|just|simply|try*|attempt* ... import*
      when|while ... is being? imported, past the|its? ... import, at import|load time
      running|run python|python3 -c " import, at|on the? line import, ${WHEN} loading the? python module|package
      导入 ... 时, import* ... 就|时`,
    unless: NO_IMPORT_PHASE,
    gives: { phase: "import", tells: "moment" },
    example: "It segfaults whenever we try to import demo.",
  },
  {
    name: "the import crashes",
    says: wordList`importing|import ... cause*|give*|result*|lead*|throw*|trigger*|ends ... ${DIES}|illegal|bus
      import|importing ${DIES}, importing ... crashes|segfaults|aborts|kills|dies, ${DIES}|fault|instruction importing
      import ... segfaults|crashes|fails|aborts, not even import
      run|running import ... ${DIES}, just|only|simply|merely|simple import* ... enough|${DIES}`,
    unless: wordList`${NO_IMPORT_PHASE.source}, not|no ... ${DIES}, but, if|when|before, work*|fine`,
    gives: { phase: "import", tells: "crash" },
    example: "Importing demo causes a segfault.",
  },
  {
    name: "an import in the title",
    says: wordList`not even? import, unable|fail* to import, import error*|fail*|failure, importing
      after running import`,
    unless: NO_IMPORT_PHASE,
    gives: { phase: "import", tells: "title" },
    example: "Cannot import demo",
  },
];

/** The phase that the reporter's words or console session give for a crash. An exit is believed before an import. */
export function toldPhase(document: Document): PhaseSign | null {
  const signs = statedIn(document, PHASE_WORDINGS).filter(({ value, line, passage, span }) => {
    const isTitle = line.post === TITLE;
    if (line.fenced || (value.tells === "title" && !isTitle)) return false;
    if (value.phase === "import" && value.tells !== "moment" && runsAfterImports(document)) return false;
    if (value.tells !== "moment") return true;
    const result = resultAt(passage, span.to - 1);
    // In "when the script completes", what goes well is only the moment.
    if (value.phase === "exit" && (isTitle || APPEARS.has(passage.sentence.words))) return true;
    return result === "fails" || (isTitle && result !== "works") || onlyTellsOfDeath(passage.sentence);
  });
  const sign = signs.find(({ value }) => value.phase === "exit") ?? signs[0];
  return sign ? { ...sign, value: sign.value.phase } : typedImport(document);
}

const APPEARS = wordList`appear*, shows up, comes up`;
const MIN_CALLS_OF_A_PROGRAM = 3;

/** Where the repro goes on after its imports, "importing X leads to a segfault" tells what it takes, and not when. */
function runsAfterImports(document: Document): boolean {
  const code = document.of("code");
  const calls = code.filter(({ message }) => /\w\(/.test(message));
  return calls.length >= MIN_CALLS_OF_A_PROGRAM && code.filter(({ message }) => IMPORT_LINE.test(message)).length > 1;
}

/** "After the script finishes there is a segfault": what went well is only the moment. */
function onlyTellsOfDeath({ text, clauses }: Sentence): boolean {
  return DEATH.test(text) && clauses.every(({ denied, joint }) => !denied && joint !== "contrast");
}

const CONSOLE_PROMPT = />>> ?|In \[\d+\]: ?|julia> /;
const IMPORT_STATEMENT = /import [\w., ]+|from [\w.]+ import [\w*, ]+|using [A-Z]\w*/;
/** An import in Python or Julia. The group holds its prompt, if it has one. */
const IMPORT_LINE = pattern()`^(${CONSOLE_PROMPT})?${IMPORT_STATEMENT}$`;
const IMPORT_IN_QUOTES = /(?:import|from) [\w., ]+(?:; ?|(?=["']))/;
const PRINTS_VERSION = /print ?\(?[\w.]*version_*\)?/;
/** A command that only imports, such as `python -c "import demo; print(demo.__version__)"`. */
const ONE_LINE_IMPORT = pattern()` -c ["']${IMPORT_IN_QUOTES}+${PRINTS_VERSION}?["']\W*$`;
const REPRO_LABEL = /command to reproduce/i;
const NEXT_INPUT = /^(?:>>>|\.{3} \S.*\(|In \[|julia>)/;
const MAX_LINE_LENGTH = 300;
const MAX_IMPORTS = 100;
/** A library may print a few lines as it loads. */
const MAX_LINES_TO_DEATH = 9;

/** An import that is the last thing typed before the crash. */
function typedImport(document: Document): PhaseSign | null {
  const imports = document.lines.filter(
    ({ message }) => message.length < MAX_LINE_LENGTH && /import |using /.test(message),
  );
  const line = imports.slice(0, MAX_IMPORTS).find((line) => {
    const isOneLiner = ONE_LINE_IMPORT.test(line.message);
    if (isOneLiner && REPRO_LABEL.test(line.text)) return true;
    const statement = IMPORT_LINE.exec(line.message);
    return (isOneLiner || statement) && diesAfter(line, document, isOneLiner || statement?.[1] !== undefined);
  });
  return line ? { value: "import", rule: "the last thing typed is an import", line } : null;
}

/** Below a program's last line only a lead-in such as "which prints:" may stand. At a prompt, output may. */
function diesAfter({ index }: Line, { lines }: Document, isAtPrompt: boolean): boolean {
  for (const { kind, text, message } of lines.slice(index + 1, index + 1 + MAX_LINES_TO_DEATH)) {
    // Below a prompt, what is typed has a prompt too, so any other line is output.
    const isTyped = (kind === "code" && !isAtPrompt) || kind === "command" || NEXT_INPUT.test(text);
    if (isTyped || text.startsWith("#")) return false;
    const death = message.search(DEATH);
    if (death >= 0 && (isAtPrompt || !/[a-z]/i.test(message.slice(0, death).replace("signal", "")))) return true;
    if (!text.endsWith(":") && (!isAtPrompt || (kind === "prose" && text.endsWith(".")))) return false;
  }
  return false;
}
