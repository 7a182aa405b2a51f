import type { Api, RepositoryJson } from "../api.js";
import { unless } from "../errors.js";
import { listRules, versionOf } from "../rules/listing.js";
import type { Change } from "./verdict.js";

export interface PullRequest {
  head: { sha: string; repo?: RepositoryJson | null };
  base: { sha: string };
}

/**
 * What a pull request does to the rules; null if it leaves them alone. Comparing trees sees deletions and renames,
 * and works past the 3,000 files at which GitHub's list of changes stops.
 */
export async function changeOfPull(api: Api, repository: string, { head, base }: PullRequest): Promise<Change | null> {
  const source = await holderOf(api, repository, head);
  const after = await listRules(api, source, head.sha);
  let before = await listRules(api, repository, base.sha);
  if (versionOf(before) === versionOf(after)) return null;

  // The base branch may have changed the rules since the pull request left it.
  const path = `/repos/${repository}/compare/${base.sha}...${head.sha}?per_page=1`;
  const forkPoint = (await unless([404, 422], api<{ merge_base_commit: { sha: string } }>("GET", path)))?.data
    .merge_base_commit.sha;
  if (forkPoint && forkPoint !== base.sha) before = await listRules(api, repository, forkPoint);
  return versionOf(before) === versionOf(after) ? null : { before, after, source };
}

/** A fork's commit is normally readable through the base repository, which is all that our token covers. */
async function holderOf(api: Api, repository: string, head: PullRequest["head"]): Promise<string> {
  const fork = head.repo?.full_name;
  if (!fork || fork === repository) return repository;
  return (await unless([404, 422], api("GET", `/repos/${repository}/git/commits/${head.sha}`))) ? repository : fork;
}
