import type { Post } from "../report/thread.js";

/** The posts that fit, in their order. Those that `matter` get their room first. */
export function postsWithin(
  posts: Post[],
  limit: { length: number; count: number },
  matter: (post: Post) => boolean,
): Post[] {
  const kept = new Set<Post>();
  let room = limit.length;
  for (const post of [...posts.filter(matter), ...posts.filter((post) => !matter(post))]) {
    if (post.body.length > room || kept.size === limit.count) continue;
    room -= post.body.length;
    kept.add(post);
  }
  return posts.filter((post) => kept.has(post));
}
