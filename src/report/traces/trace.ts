export interface Frame {
  /** The demangled name, without return type, template arguments, arguments or offset; null where the trace has none. */
  function: string | null;
  /** The library's or program's file name, without its directory. */
  module: string | null;
  file: string | null;
  line: number | null;
  /** `native`, `python`, `julia` and so on. */
  language: string;
}

/** The innermost frame that says something about the crash. */
export interface Site {
  frame: Frame;
  /** The name to show: a lambda's enclosing function, with the operator where only template arguments hold it. */
  name: string;
}

export interface Repetition {
  cycle: Frame[];
  /** How often the cycle stands in the frames that were read, which may be far fewer than there were. */
  times: number;
}

/** What a backtrace's format says beyond its frames. */
export interface FormatTraits {
  /** The tool also shows the stacks of living programs; the others print one only as the process dies. */
  showsLivePrograms?: true;
  /** The stack is where an exception surfaced, which may be far from the fault. */
  showsOnlyWhereNoticed?: true;
  /** The tool prints only Python's frames, although the crash is native. */
  hidesNativeFrames?: true;
  /** The program runs on the JVM, where an import is nothing that runs. */
  isOnJvm?: true;
  /** The system on which the tool nearly always runs. */
  os?: "macos" | "windows" | "android";
}

/** The crashing thread of the backtrace chosen from a text. Every list is innermost first. */
export interface Trace {
  /** The reader that found it, such as `gdb` or `faulthandler`. */
  format: string;
  traits: FormatTraits;
  /** The frames without signal handlers, trace printers and the way to `abort`. An exception's traceback has none. */
  stack: Frame[];
  /** Every frame of the thread. Signatures match these, so a noise list never changes a match. */
  frames: Frame[];
  /** The same thread's Python stack, where the text has one. */
  python: Frame[];
  /** The frame of `stack` that is worth naming; null where none has a telling name. */
  site: Site | null;
  /** Set where the top of the stack goes round and round, which is how a stack overflow looks. */
  repeats: Repetition | null;
  /** The address whose access failed, such as `0x18`, where a tool printed it. */
  faultAddress: string | null;
  /** Set where the numbers show that the innermost frames were cut off. */
  lacksTop?: true;
  /** Set where a memory checker caught the bad access itself; another trace may show only where the damage surfaced. */
  isCause?: true;
  /** Set where the trace came with an exception, a warning or an interrupt: by itself it shows no crash. */
  raised?: true;
}
