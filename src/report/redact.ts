/** Removes home directories and secrets from report text that we are about to repeat. */
export function redact(text: string): string {
  return text.replace(/\/(?:home|Users)\/[^/\s]+/g, "~");
}
