import type { Role } from "../format.js";

const SIGNAL = /(?:hread ([\d.]+) (?:"[^"]{0,100}" )?|Program |^)(?:received|terminated with) signal (\w+)/;
/** Someone stopped the program with these, so its stack at least shows where it was stuck. */
const INTERRUPTION = /^SIG(?:INT|TSTP|STOP|TERM|HUP|QUIT)$/;
/** A healthy program takes these, and only gdb stops at them. */
const ROUTINE_SIGNAL = /^SIG(?:PIPE|USR\d|CONT|URG|\d+)$/;
const CURRENT_THREAD = /\[(?:Current thread is (\d+) |Switching to Thread (0x[\da-f]+))/;
const THREAD = /^Thread ([\d.]+) \((?:Thread (0x[\da-f]+)|Thread|LWP|process)/;

/** Follows a gdb session, line by line, to learn which thread took which signal. */
export class GdbSession {
  /** Whether the current line may be the frame, without a number, on which the program stopped. */
  justStopped = false;
  /** Whether the last stop was at a signal that has nothing to do with a crash. */
  isAtRoutineSignal = false;
  private awaitsStop = false;
  /** The number and the address of the thread that stopped. */
  private stopped: string[] = [];
  private role: Role = "crash";

  /** For a line that announces a signal or a thread, the role of the frames that follow. */
  roleAfter(line: string): Role | null {
    const signal = line.includes(" signal ") ? SIGNAL.exec(line) : null;
    this.justStopped = this.awaitsStop || signal !== null;
    this.awaitsStop = signal !== null || (this.awaitsStop && line.startsWith("["));
    if (signal) {
      this.role = INTERRUPTION.test(signal[2] ?? "") ? "raised" : "crash";
      this.isAtRoutineSignal = ROUTINE_SIGNAL.test(signal[2] ?? "");
      this.stopped = signal[1] ? [signal[1]] : [];
    }
    if (line === "Continuing.") this.isAtRoutineSignal = false;
    const current = CURRENT_THREAD.exec(line);
    if (current) this.stopped = [this.stopped[0] ?? "", current[1] ?? current[2] ?? ""];
    if (signal) return this.role;

    const thread = THREAD.exec(line);
    if (!thread) return null;
    if (this.stopped.length === 0) return this.role === "crash" ? "thread" : this.role;
    return this.stopped.some((id) => id === thread[1] || id === thread[2]) ? this.role : "other";
  }
}
