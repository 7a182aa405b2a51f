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

type PostedLink = AttachmentLink & Pick<Post, "author">;

/** The thread with each attached log and gist as one more post by whoever linked it. */
export async function withAttachments(
  thread: Thread,
  options: AttachmentOptions,
): Promise<{ thread: Thread; unread: UnreadAttachment[] }> {
  const links = linksIn(thread, options.apiUrl);
  const own = links.filter(({ author }) => author === thread.author);
  const others = links.filter(({ author }) => author !== thread.author);

  const reporters = await readNewest(own, MAX_ATTACHMENTS, options);
  const withOwn = withPosts(thread, reporters.posts);
  if (others.length === 0 || !options.isCrash(withOwn)) return { thread: withOwn, unread: reporters.unread };

  const { posts } = await readNewest(others, MAX_ATTACHMENTS - reporters.tried, options);
  return { thread: withPosts(withOwn, posts), unread: reporters.unread };
}

/** A file that is linked twice is the first poster's. */
function linksIn(thread: Thread, apiUrl: string): PostedLink[] {
  const byUrl = new Map<string, PostedLink>();
  for (const { author, body } of [thread, ...thread.comments]) {
    for (const link of attachmentLinks(body, apiUrl)) {
      if (!byUrl.has(link.url)) byUrl.set(link.url, { ...link, author });
    }
  }
  return [...byUrl.values()];
}

function withPosts(thread: Thread, posts: Post[]): Thread {
  return posts.length > 0 ? { ...thread, comments: [...thread.comments, ...posts] } : thread;
}

/** The newest get the room, since a file that we asked for is the last one posted. */
async function readNewest(links: PostedLink[], room: number, options: AttachmentOptions) {
  const mayBeText = links.filter(({ name }) => !NOT_TEXT.test(name));
  const chosen = mayBeText.toReversed().slice(0, room);
  const downloads = await Promise.all(links.map((link) => (chosen.includes(link) ? read(link, options) : null)));

  const posts: Post[] = [];
  const unread: UnreadAttachment[] = [];
  for (const [index, { name, author }] of links.entries()) {
    const result = downloads[index];
    if (!result) unread.push({ name, reason: NOT_TEXT.test(name) ? "not-text" : "too-many" });
    else if ("text" in result) posts.push({ author, body: await excerptOf(result.text) });
    else if (result.unread === "missing" && options.privateRepository) unread.push({ name, reason: "private" });
    else unread.push({ name, reason: result.unread });
  }
  return { posts, unread, tried: chosen.length };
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
