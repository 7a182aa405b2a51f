// What people call a native crash. A plain "crash" is missing: more often than not it means an exception.
import type { Rule } from "../../document/rules.js";
import { anyOf, anyText, matchesOf, pattern } from "../../patterns.js";
import { signalOf } from "../signals.js";
import { type Sign, type SignPattern, signs } from "./sign.js";

const DENIAL = /no|not|never|without|(?:do|does|did|is|was|are|has|have|wo|ca|would|should|could)n[’']?t/;
/** Words which, right before a crash is named, show that it did not happen. */
const UNREAL_BEFORE = anyOf(
  [
    pattern()`\b${DENIAL}(?: (?:a|an|any|the|get|see|cause|longer|more|even)){0,3} $`, // denied
    /\b(?:would|could|might|may|should)(?: (?!be\b)\w+){0,4} $/, // feared
    /\b(?:could|might|may) be (?:caused by|due to) an? $/, // guessed by a launcher
    /\b(?:avoid|prevent|introduce|turn on|enable|catch|handle)s?(?: \w+){0,2} $/, // dealt with
    /\b(?:risk of|potential|possible|in case of|e\.g\.,?|such as)(?: \w+){0,2} $/, // an example
    /\bfix(?:ed)?(?: an?| the)? $/, // long gone
    /internal compiler error: $|\b(?:Failed to write|Skipping) $/, // a tool's own words
  ],
  "i",
);
/** Words which, right after a crash is named, make it the name of a facility, such as a "segfault handler" or a list of signals. */
const FACILITY_AFTER = anyOf(
  [
    /^ ?(?:signal )?(?:handl|logg|hook|files? size|have been disabled|will be written)/,
    /^ detected: /, // LLVM's verifier, of an instruction that it was about to emit
    /^['"]?[,:] ?['"]?(?:SIG|signal\.)/,
  ],
  "i",
);
const CONTEXT_LENGTH = 50;

/** Rules for words that stand alone, not in a path or a name, and that tell of something which happened. */
function told(gives: (words: string) => Sign, wordings: (SignPattern & { pattern: RegExp })[]): Rule<Sign>[] {
  return wordings.flatMap((wording) => {
    const everywhere = pattern("gi")`(?<![\w/=.-])${wording.pattern}(?![\w=-]|\.\w|/(?!sig))`;
    const firstReal = ({ input }: RegExpExecArray) => {
      for (const { 0: words, index } of matchesOf(input, everywhere)) {
        const before = input.slice(Math.max(0, index - CONTEXT_LENGTH), index).replace(/[`"*[]/g, "");
        const after = input.slice(index + words.length, index + words.length + CONTEXT_LENGTH);
        if (!UNREAL_BEFORE.test(before) && !FACILITY_AFTER.test(after)) return gives(words);
      }
      return null;
    };
    return signs(firstReal, [{ ...wording, pattern: new RegExp(wording.pattern, "i") }]);
  });
}

const CRASHES = /crash(?:es|ed|ing)?/;
const TAKES_DOWN = ["takes down", "took down", "brings down", "brought down"];

const WITH_A_SIGNAL = told(
  (words) => ({ witness: "told", signal: signalOf(words) }),
  [
    {
      name: "told: a segfault",
      keyword: ["segf", " fault", "-fault", "nfault", "entfault", "segv", "segmentation v"],
      pattern: /seg(?:ment\w{0,6})?[ -]{0,2}fault\w{0,3}|segmentation violation|(?:sig)?segv/,
      example: [
        "It segfaults.",
        "A seg fault.",
        "A seg-fault.",
        "A SegmentationFault.",
        "A segmentfault.",
        "A segmentation violation.",
        "It ends in SIGSEGV.",
      ],
    },
    {
      name: "told: a signal's name",
      keyword: ["sigabrt", "sigbus", "sigill", "sigfpe"],
      pattern: /sig(?:abrt|bus|ill|fpe)/,
      example: ["SIGABRT", "SIGBUS", "SIGILL", "SIGFPE"].map((name) => `It ends in ${name}.`),
    },
    {
      name: "told: an access violation",
      keyword: ["access violation", "accessviolation"],
      pattern: /access ?violation(?:s|exception)?/,
      example: ["I get an access violation.", "I get an AccessViolationException."],
    },
    {
      name: "told: a signal's description",
      keyword: ["bus error", "illegal instruction", "illegal hardware", "point exception"],
      pattern: /(?:bus error|illegal (?:hardware )?instruction|floating[ -]point exception)s?/,
      example: ["bus error", "illegal instruction", "illegal hardware instruction", "floating point exception"].map(
        (name) => `I get this ${name} daily.`,
      ),
    },
    {
      name: "told: an abort",
      keyword: ["crash", "abort trap", "aborts", "aborted"],
      pattern: anyOf([
        pattern()`${CRASHES} ?(?:\(|with |due to )(?:an? )?abort\w{0,3}`,
        /abort trap|(?:process|python|interpreter) (?:is )?abort(?:s|ed)/,
      ]),
      example: ["It crashes with an abort.", "I get an abort trap.", "Then Python aborts.", "The process is aborted."],
    },
  ],
);

const ON_THE_GPU = told(
  () => ({ witness: "told", signal: null, onGpu: true }),
  [
    {
      name: "told: a GPU's illegal access",
      keyword: "illegal memory access",
      pattern: /illegal memory access(?:es)?/,
      example: "Long prompts cause an illegal memory access.",
    },
  ],
);

const WITHOUT_A_SIGNAL = told(
  () => ({ witness: "told", signal: null }),
  [
    {
      name: "told: a core dump",
      keyword: ["coredump", "core dump", "core_dump", "core-dump", "dumps core", "dumped core", "dumping core"],
      pattern: /core[ _-]?dump(?:s|ed|ing)?|dump(?:s|ed|ing) core/,
      example: [
        "A coredump",
        "A core dump",
        "A core_dump",
        "A core-dump",
        "It dumps core",
        "It dumped core",
        "Dumping core",
      ],
    },
    {
      name: "told: a core dump, in Chinese",
      keyword: ["出core", "出 core", "core掉", "core了"],
      pattern: /出 ?core|core[掉了]/,
      example: ["训练出core", "训练出 core", "预测时core掉", "预测时core了"],
    },
    {
      name: "told: a double free",
      keyword: "double free",
      pattern: /double free/,
      example: "This causes a double free.",
    },
    {
      name: "told: the interpreter crashes",
      keyword: "crash",
      pattern: /(?:python|julia|the interpreter)(?: interpreter| vm| process)? (?:(?:to|will) crash|crashes)/,
      example: "At that line Python crashes.",
    },
    {
      name: "told: the compiler crashes",
      keyword: "compiler crash",
      pattern: pattern()`the compiler ${CRASHES}`,
      example: "On this kernel the compiler crashes.",
    },
    {
      name: "told: it crashes the runtime",
      keyword: ["crash", "kills"],
      pattern: pattern()`(?:${CRASHES}|kills) (?:the )?(?:python )?(?:interpreter|console|repl|jvm|julia)`,
      example: ["One line crashes the interpreter.", "One line kills the interpreter."],
    },
    {
      name: "told: a native crash",
      keyword: "crash",
      pattern: pattern()`(?:jvm|native|hard) ${CRASHES}|${CRASHES} with (?:\w+:? )?assertion failure`,
      example: "We see a native crash on some phones.",
    },
    {
      name: "told: a crash in a library",
      keyword: "crash",
      pattern: pattern()`${CRASHES} \(?(?:in |on |inside )?[\w-]{2,40}\.(?:so|dll|dylib)`,
      example: "It crashes in libpool.so on start.",
    },
    {
      name: "told: a crash in a C++ function",
      keyword: "crash",
      pattern: pattern()`${CRASHES} (?:in|inside) \W?(?:\w{1,40}::){1,6}~?\w+`,
      example: "It crashes in pool::Queue::take.",
    },
    {
      // An exception is rarely raised at that moment, and memory rarely runs out.
      name: "told: a crash at exit",
      keyword: "crash",
      pattern: pattern()`${CRASHES} ${anyOf([
        /(?:at|on|upon) (?:program |process )?exit/,
        /(?:when|after) (?:the|my) (?:program|process|script) (?:exits|finishes|ends)/,
      ])}`,
      example: "My tool crashes on exit.",
    },
    {
      name: "told: the system's dialog",
      keyword: ["stopped working", "quit unexpectedly"],
      pattern: /(?:\w+\.exe|python) (?:has )?(?:stopped working|quit unexpectedly)/,
      example: ["Windows says that python.exe has stopped working.", "Python quit unexpectedly."],
    },
  ],
);

/**
 * Deaths of which nobody saw the signal, so that they may also be kills for want of memory.
 * "Kernel" alone may be the GPU's, which crashes, but does not die.
 */
const OF_AN_UNSEEN_END = told(
  () => ({ witness: "unseen", signal: null }),
  [
    {
      // LibTorch is used from C++, where "crash" does not mean a Python exception.
      name: "told: LibTorch crashes",
      keyword: "crash",
      pattern: pattern()`libtorch(?:[ -]?[\d.+]+\w*)?(?: \w+)? ${CRASHES}`,
      example: "LibTorch 2.4.0 crashes in debug mode.",
    },
    {
      name: "told: it takes down the process",
      keyword: TAKES_DOWN,
      pattern: pattern()`${anyText(TAKES_DOWN)} the (?:whole |entire )?(?:python )?(?:process|interpreter|vm)`,
      example: TAKES_DOWN.map((verb) => `One bad argument ${verb} the whole process.`),
    },
    {
      name: "told: a silent crash",
      keyword: "crash",
      pattern: pattern()`silent(?:ly)? ${CRASHES}|${CRASHES} silently`,
      example: "The program crashes silently.",
    },
    {
      name: "a parent tells that its worker died",
      keyword: ["crashed while running", "unexpectedly stopped"],
      pattern: anyOf([
        /worker 'gw\d+' crashed while running/, // pytest-xdist
        /model runner has unexpectedly stopped/, // Ollama
      ]),
      example: [
        "worker 'gw1' crashed while running 'test_pool.py::test_empty'",
        "Error: model runner has unexpectedly stopped",
      ],
    },
    {
      name: "a notebook's kernel died",
      keyword: [" die", " dying", "dead kernel", "deadkernel"],
      pattern: /kernel (?:[\w']+ ){0,3}?(?:die[sd]?|dying)|dead kernel|(?:\w+\.)*DeadKernelError/,
      example: [
        "The kernel appears to have died.",
        "My kernel keeps dying.",
        "Dead kernel",
        "nbclient.DeadKernelError",
      ],
    },
    {
      name: "a notebook's kernel crashed",
      keyword: "crash",
      pattern: anyOf([
        pattern()`(?:jupyter|notebook|i?python|colab|spyder)(?:'s)? (?:kernel|session|runtime) ${CRASHES}`,
        pattern()`${CRASHES} (?:the |my )?(?:jupyter|notebook|i?python|colab|spyder) (?:kernel|session|runtime)`,
        /kernel crashed while executing|session crashed for an unknown reason|kernel crashe[sd] \w+ import(?:ing)?/,
      ]),
      example: ["The Kernel crashed while executing code in the current cell.", "This crashes my Jupyter kernel."],
    },
  ],
);

export const TOLD = [...WITH_A_SIGNAL, ...ON_THE_GPU, ...WITHOUT_A_SIGNAL, ...OF_AN_UNSEEN_END];
