export interface Frame {
  /** Demangled, without return type, template arguments, arguments or offset; null where the trace has no name. */
  function: string | null;
  /** The library's or program's file name, without its directory. */
  module: string | null;
  file: string | null;
  line: number | null;
  /** `native`, `python`, `julia` and so on. */
  language: string;
}

/** The crashing thread of the backtrace chosen from a text. Every list is innermost first. */
export interface Trace {
  /** The reader that found it, such as `gdb` or `faulthandler`. */
  format: string;
  /** Without signal handlers, trace printers and abort plumbing. Empty where that is all, or for an exception's traceback. */
  stack: Frame[];
  /** With them: signatures match these, so a noise list never changes a match. */
  frames: Frame[];
  /** The same thread's Python stack, where the text has one. */
  python: Frame[];
  /** Set where the trace came with an exception, a warning or an interrupt: by itself it shows no crash. */
  raised?: true;
}
