import { InputError } from "../../files/input-error.js";
import { textStream } from "../../files/text-stream.js";

export interface DownloadLimits {
  /** Before and after decompression. */
  bytes: number;
  timeoutMs: number;
}

export type Download = { text: string } | { unread: "missing" | "too-large" | "not-text" | "failed" };

const MAX_REDIRECTS = 4;

/** Fetches a text file without credentials, and only from these origins, wherever it redirects. */
export async function download(address: string, origins: string[], limits: DownloadLimits): Promise<Download> {
  const signal = AbortSignal.timeout(limits.timeoutMs);
  const attempt = () => downloadOnce(address, origins, limits.bytes, signal);
  const first = await attempt();
  return "unread" in first && first.unread === "failed" && !signal.aborted ? attempt() : first;
}

async function downloadOnce(
  address: string,
  origins: string[],
  maxBytes: number,
  signal: AbortSignal,
): Promise<Download> {
  try {
    let url = new URL(address);
    for (let hop = 0; hop <= MAX_REDIRECTS && origins.includes(url.origin); hop++) {
      const response = await fetch(url, { redirect: "manual", signal, headers: { "user-agent": "crash-triage" } });
      if (response.ok) return await textOf(response, maxBytes);
      await response.body?.cancel();
      const location = response.headers.get("location");
      if (!location) return { unread: [401, 404, 410].includes(response.status) ? "missing" : "failed" };
      url = new URL(location, url);
      // A GitHub that wants a login sends everyone to its sign-in page.
      if (url.pathname === "/login") return { unread: "missing" };
    }
    return { unread: "failed" };
  } catch (error) {
    if (error instanceof TooLarge) return { unread: "too-large" };
    return { unread: error instanceof InputError ? "not-text" : "failed" };
  }
}

class TooLarge extends Error {}

async function textOf({ body }: Response, maxBytes: number): Promise<Download> {
  let text = "";
  if (body) for await (const piece of capped(textStream(capped(body, maxBytes), "attachment"), maxBytes)) text += piece;
  return { text };
}

async function* capped<T extends { length: number }>(chunks: AsyncIterable<T>, max: number): AsyncGenerator<T> {
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > max) throw new TooLarge();
    yield chunk;
  }
}
