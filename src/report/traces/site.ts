// What to tell a person about a stack: the frame worth naming, and whether it repeats.
import { closingBracket } from "./brackets.js";
import { comparableName, isInformative } from "./frame-names.js";
import { functionName } from "./function-name.js";
import { RELAYS } from "./noise.js";
import type { Frame, Repetition, Site, Trace } from "./trace.js";

/** The function in which a lambda, a closure or an OpenMP region was written is the one that people know. */
const INNER_BODY = /::(?:\{lambda\}|\{\{closure\}\}).*|\.omp_outlined.*|\.func\d+$/;
/** Go calls C's `f` through `package._Cfunc_f`. */
const GO_STUB = /^.*_Cfunc_/;
/** The directories of CPython's source. It crashes on what an extension hands it. */
const INTERPRETERS_SOURCE = /(?:^|\/)(?:Objects|Python|Include)\/[\w/]+\.[ch]$/;
/** Julia prints the files of its standard library, which is as blameless, without their directory. */
const JULIAS_BASE = /^\.[/\\][\w/\\]+\.jl$/;
const FUNCTOR = /\b\w+::functors?::\w+/;
const OPERATOR_ARGUMENT = /\bfunctors?::(\w+)|\b(?:mshadow_op|cudnn_op)::(\w+)|\b(\w*Functor_?\w*)/g;
/** Templates that only adapt the operator inside them. */
const ADAPTER = /^(?:[AB]?Unary|Binary|Opaque\w*)?Functor\w{0,4}$|^scalar_\w+_op$/;

/**
 * The innermost frame that says something. `symbolOf` gives a frame's whole
 * demangled symbol, whose template arguments may be all that names the operator.
 */
export function siteOf(stack: Frame[], symbolOf: (frame: Frame) => string): Site | null {
  const hasPackageFrame = stack.some(({ file, language }) => language === "julia" && !JULIAS_BASE.test(file ?? ""));
  const languagesOwn = hasPackageFrame ? JULIAS_BASE : INTERPRETERS_SOURCE;
  for (const frame of stack.filter(({ file }) => !languagesOwn.test(file ?? ""))) {
    const name = shownName(frame, symbolOf(frame));
    if (name !== null) return { frame, name };
  }
  return null;
}

/** The frames without symbols that lie further in than the one worth naming. */
export function namelessAboveSite({ site, stack }: Trace): Frame[] {
  return site ? stack.slice(0, stack.indexOf(site.frame)).filter((frame) => frame.function === null) : [];
}

function shownName(frame: Frame, symbol: string): string | null {
  const name = isTelling(frame) ? frame.function : (lambdaOwner(symbol) ?? FUNCTOR.exec(symbol)?.[0] ?? null);
  if (name === null || !isTelling({ function: name, module: frame.module })) return null;
  const plain = (comparableName({ function: name }) ?? name).replace(INNER_BODY, "");
  return frame.language === "native" ? withOperator(plain, symbol) : name.replace(GO_STUB, "");
}

function isTelling(frame: Pick<Frame, "function" | "module">): boolean {
  return /[a-z]/i.test(frame.function ?? "") && isInformative(frame) && !RELAYS.has(comparableName(frame));
}

/** In `relay<void (), kernel(int)::{lambda()#1}>::call`, the function that wrote the lambda: `kernel`. */
function lambdaOwner(symbol: string): string | null {
  const lambda = symbol.search(/::[{<']lambda/);
  if (lambda < 0) return null;
  // The template argument that holds the lambda starts after the nearest `<` or comma that is still open.
  let start = 0;
  for (let at = 0; at < lambda; at++) {
    const close = symbol[at] === "<" || symbol[at] === "(" ? closingBracket(symbol, at) : -1;
    if (close >= 0 && close < lambda) at = close;
    else if ("<(,".includes(symbol[at] ?? "")) start = at + 1;
  }
  return start > 0 ? functionName(symbol.slice(start, lambda).trim()) : null;
}

/** `ElementWiseKernel::Compute` becomes `ElementWiseKernel<Relu>::Compute`. */
function withOperator(name: string, symbol: string): string {
  let end = 0;
  for (const segment of name.split("::")) {
    end += segment.length;
    const open = symbol.indexOf(`${segment}<`) + segment.length;
    const close = open < segment.length ? -1 : closingBracket(symbol, open);
    const operators = close < 0 ? [] : [...symbol.slice(open, close).matchAll(OPERATOR_ARGUMENT)];
    const operator = operators.map((match) => match.findLast(Boolean) ?? "").find((word) => !ADAPTER.test(word));
    if (operator) return `${name.slice(0, end)}<${operator}>${name.slice(end)}`;
    end += "::".length;
  }
  return name;
}

const MAX_CYCLE_LENGTH = 16;
/** A cycle may start below a few frames, such as those of the allocation that met the stack's end. */
const MAX_FRAMES_ABOVE_CYCLE = 12;
/** An interpreter or a tree walk nests a few times in any healthy run. */
const MIN_CYCLES = 5;
const MIN_REPEATED_FRAMES = 24;

/** The cycle of frames that the top of a stack goes round, as it does when a recursion overflows the stack. */
export function repetitionIn(stack: Frame[]): Repetition | null {
  const names = stack.map((frame) => frame.function);
  for (let length = 1; length <= MAX_CYCLE_LENGTH; length++) {
    const start = Math.min(MAX_FRAMES_ABOVE_CYCLE, Math.floor(stack.length / 4));
    let from = start;
    let to = start;
    while (to + length < names.length && names[to] === names[to + length]) to++;
    while (from > 0 && names[from - 1] === names[from - 1 + length]) from--;
    const times = Math.floor((to - from) / length) + 1;
    const cycle = stack.slice(from, from + length);
    const isRunaway = times >= MIN_CYCLES && times * length >= MIN_REPEATED_FRAMES;
    if (isRunaway && cycle.some((frame) => frame.function !== null)) return { cycle, times };
  }
  return null;
}
