const CONTROL = /(?![\n\t])\p{Cc}/gu;

/** Text from an issue could otherwise move the cursor or retitle the terminal. */
export function printable(text: string): string {
  return text.replace(CONTROL, "");
}
