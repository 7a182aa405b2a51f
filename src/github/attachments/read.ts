import type { Post, Thread } from "../../report/thread.js";
import type { UnreadAttachment } from "../../triage/circumstances.js";
import { type Download, type DownloadLimits, download } from "./download.js";
import { excerptOf } from "./excerpt.js";
import { type AttachmentLink, attachmentLinks, downloadOrigins } from "./links.js";

const MAX_ATTACHMENTS = 5;
const LIMITS: DownloadLimits = { bytes: 10 * 2 ** 20, timeoutMs: 10_000 };
const NOT_TEXT = /\.(?:zip|tgz|tar|tar\.\w+|7z|dmp|pdf|docx|xlsx|pptx|png|jpe?g|gif|mp4|mov)$/i;

interface AttachmentOptions {
  apiUrl: string;
  privateRepository: boolean;
  /** Other people's files matter only once we know that the issue is a crash. */
  isCrash(thread: Thread): boolean;
  limits?: DownloadLimits;
}

/** The thread with each attached log and gist as one more post by whoever linked it. */
export async function withAttachments(
  thread: Thread,
  options: AttachmentOptions,
): Promise<{ thread: Thread; unread: UnreadAttachment[] }> {
  const seen = new Set<string>();
  const links = [thread, ...thread.comments].flatMap(({ author, body }) =>
    attachmentLinks(body, options.apiUrl)
      .filter(({ url }) => !seen.has(url) && seen.add(url))
      .map((link) => ({ ...link, author })),
  );
  const unread: UnreadAttachment[] = [];
  let room = MAX_ATTACHMENTS;

  const add = async (to: Thread, wanted: typeof links): Promise<Thread> => {
    // The newest come first, since a file that we asked for is the last one posted.
    const chosen = wanted
      .filter(({ name }) => !NOT_TEXT.test(name))
      .reverse()
      .slice(0, room);
    room -= chosen.length;
    const posts: Post[] = [];
    const results = await Promise.all(wanted.map((link) => (chosen.includes(link) ? read(link, options) : null)));
    for (const [index, { name, author }] of wanted.entries()) {
      const result = results[index] ?? { unread: NOT_TEXT.test(name) ? "not-text" : "too-many" };
      if ("text" in result) posts.push({ author, body: await excerptOf(result.text) });
      else if (author === thread.author) {
        unread.push({
          name,
          reason: result.unread === "missing" && options.privateRepository ? "private" : result.unread,
        });
      }
    }
    return posts.length > 0 ? { ...to, comments: [...to.comments, ...posts] } : to;
  };

  const others = links.filter(({ author }) => author !== thread.author);
  const own = await add(
    thread,
    links.filter(({ author }) => author === thread.author),
  );
  return { thread: others.length > 0 && options.isCrash(own) ? await add(own, others) : own, unread };
}

async function read(link: AttachmentLink, { apiUrl, limits = LIMITS }: AttachmentOptions): Promise<Download> {
  const get = (url: string) => download(url, downloadOrigins(apiUrl), limits);
  if (link.kind === "file") return get(link.url);
  // The API has all of a gist's files but few anonymous calls to spare; `raw` has the first file only.
  const gist = link.url.replace(/\/$/, "");
  const listed = await get(`${apiUrl}/gists/${gist.split("/").at(-1)}`);
  const text = "text" in listed ? filesOfGist(listed.text) : null;
  return text === null ? get(`${gist}/raw`) : { text };
}

/** Null where the answer is no gist, or a file in it is cut short. */
function filesOfGist(json: string): string | null {
  try {
    const files = Object.values<{ content: string; truncated?: boolean }>(JSON.parse(json).files);
    return files.some((file) => file.truncated) ? null : files.map((file) => file.content).join("\n\n");
  } catch {
    return null;
  }
}
