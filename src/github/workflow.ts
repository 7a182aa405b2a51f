import { type Api, listAll } from "./api.js";
import { GitHubError, unless } from "./errors.js";

const WORKFLOW_LOGIN = "github-actions[bot]";

/** The login that a workflow's token writes under: a bot's for GITHUB_TOKEN, a person's for a personal token. */
export async function loginOfToken(api: Api): Promise<string> {
  type Viewer = { data?: { viewer?: { login: string } }; errors?: { type?: string }[] };
  const viewer = (await unless([403, 404], api<Viewer>("POST", "/graphql", { query: "{ viewer { login } }" })))?.data;
  // After a wrong guess we would not know our own comment, and would post another.
  if (viewer?.errors?.some(({ type }) => type !== "FORBIDDEN"))
    throw new GitHubError(0, "POST /graphql: the query failed");
  const user = () => unless([401, 403, 404], api<{ login: string }>("GET", "/user"));
  const login = viewer?.data?.viewer?.login ?? (await user())?.data.login;
  // GraphQL leaves the suffix off a bot's name in places.
  return !login || `${login}[bot]` === WORKFLOW_LOGIN ? WORKFLOW_LOGIN : login;
}

/** When a workflow's file was first committed, in ms. `ref` is as in GITHUB_WORKFLOW_REF. */
export async function workflowAddedAt(api: Api, repository: string, ref: string | undefined): Promise<number | null> {
  const path = /\.github\/workflows\/[^@]+/.exec(ref ?? "")?.[0];
  if (!path) return null;
  type Commit = { commit: { committer: { date: string } } };
  const commits = await unless(
    [404, 409],
    listAll<Commit>(api, `/repos/${repository}/commits?path=${encodeURIComponent(path)}`),
  );
  const first = commits?.at(-1);
  return first ? Date.parse(first.commit.committer.date) : null;
}
