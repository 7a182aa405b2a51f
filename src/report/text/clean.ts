/** Undoes what pasting did to a post. */
export function cleanText(body: string): string {
  return body.replace(/\r\n?/g, "\n");
}
