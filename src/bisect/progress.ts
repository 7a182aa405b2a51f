export interface Progress {
  /** A line that stays. */
  say(line: string): void;
  /** What is happening now. Only a terminal shows it, until the next line. */
  status(text: string): void;
}

const CLEAR_LINE = "\r\x1b[K";

export function progressOn(stream: NodeJS.WriteStream): Progress {
  // A closed terminal must not keep the checkout from being restored.
  stream.on("error", () => {});
  return {
    say: (line) => stream.write(`${stream.isTTY ? CLEAR_LINE : ""}${line}\n`),
    status: (text) => stream.isTTY && stream.write(`${CLEAR_LINE}  ${text}`),
  };
}
