import { Octokit } from "@octokit/rest";
import { GitHubError, MOVED, RateLimited } from "./errors.js";

const PUBLIC_API = "https://api.github.com";
const TIMEOUT_MS = 30_000;

type Method = "GET" | "POST" | "PATCH" | "DELETE";
/** Following one would turn a write into a read that looks successful, or lead into another repository. */
type Redirect = "manual" | "follow";
type Headers = Record<string, string | number | undefined>;

interface Answer<T> {
  data: T;
  /** The next page's URL. */
  next: string | null;
  /** The share of the hourly quota that is left, and when it refills. */
  quota: { left: number; resetAt: number } | null;
}

/** One call to GitHub. It is never repeated here: a write that failed may have taken effect. */
export type Api = <T>(method: Method, path: string, body?: object) => Promise<Answer<T>>;

export interface Repository {
  id: number;
  /** `owner/name`. It changes with a rename, so data is kept by `id`. */
  name: string;
  private: boolean;
}

export interface RepositoryJson {
  id: number;
  full_name: string;
  private?: boolean;
}

export function repositoryOf(json: RepositoryJson): Repository {
  return { id: json.id, name: json.full_name, private: json.private ?? false };
}

export function apiUrlFrom(env: NodeJS.ProcessEnv): string {
  const enterprise = env.GHE_HOST && `${env.GHE_PROTOCOL || "https"}://${env.GHE_HOST}/api/v3`;
  return (env.GITHUB_API_URL || enterprise || PUBLIC_API).replace(/\/+$/, "");
}

/** The site that people browse, for an API's base URL. */
export function webUrlOf(apiUrl: string): string {
  return new URL(apiUrl).origin.replace(/\/\/api\.(github\.com|[\w-]+\.ghe\.com)$/, "//$1");
}

export function apiWithToken(baseUrl: string, token: string | undefined, redirect?: Redirect): Api {
  const silent = () => {};
  const log = { debug: silent, info: silent, warn: silent, error: silent };
  return apiOver(new Octokit({ baseUrl, auth: token, userAgent: "crash-triage", log }), baseUrl, redirect);
}

export function apiOver(octokit: Pick<Octokit, "request">, baseUrl: string, redirect: Redirect = "manual"): Api {
  return async <T>(method: Method, path: string, body?: object) => {
    const call = `${method} ${path.split("?")[0]}`;
    const request = { redirect, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const { status, headers, data } = await octokit
      .request(`${method} ${urlFor(path, baseUrl)}`, { data: body, request })
      .catch((error) => {
        throw failureOf(call, error);
      });
    if (MOVED.includes(status)) throw new GitHubError(status, `${call}: moved`);
    // Octokit answers an empty string for a body that broke off, which must not pass for an empty list.
    if (method === "GET" && typeof data !== "object") throw new GitHubError(0, `${call}: the answer is not JSON`);
    return {
      data: data as T,
      next: /<([^>]+)>; rel="next"/.exec(headers.link ?? "")?.[1] ?? null,
      quota: quotaOf(headers),
    };
  };
}

/** Follows `Link`, because page numbers stop at 10,000 items. */
export async function* pagesOf<Page>(api: Api, first: string): AsyncGenerator<Page> {
  for (let page: string | null = first; page; ) {
    const answer: Answer<Page> = await api("GET", page);
    yield answer.data;
    page = answer.next;
  }
}

export async function listAll<T>(api: Api, path: string): Promise<T[]> {
  const items: T[] = [];
  for await (const page of pagesOf<T[]>(api, `${path}${path.includes("?") ? "&" : "?"}per_page=100`))
    items.push(...page);
  return items;
}

function urlFor(path: string, baseUrl: string): string {
  if (path === "/graphql") return `${baseUrl.replace(/\/v3$/, "")}${path}`;
  if (path.startsWith("/")) return path;
  // Behind a proxy a `Link` names another host. The token goes only to the one that we were given.
  const { pathname, search } = new URL(path);
  const prefix = new URL(baseUrl).pathname.replace(/\/$/, "");
  return (pathname.startsWith(prefix) ? pathname.slice(prefix.length) : pathname) + search.replaceAll(":", "%3A");
}

function quotaOf(headers: Headers): Answer<unknown>["quota"] {
  const left = Number(headers["x-ratelimit-remaining"]) / Number(headers["x-ratelimit-limit"]);
  const resetAt = Number(headers["x-ratelimit-reset"]) * 1000;
  return Number.isNaN(left + resetAt) ? null : { left, resetAt };
}

function failureOf(call: string, error: Error & { status?: number; response?: { headers: Headers } }): GitHubError {
  const headers = error.response?.headers;
  const status = headers ? (error.status ?? 0) : 0;
  const message = `${call}: ${status || "no answer"}: ${error.message.split("\n")[0]?.slice(0, 200)}`;
  if (!headers || (status !== 403 && status !== 429)) return new GitHubError(status, message);

  const retryAfter = Number(headers["retry-after"]);
  if (retryAfter >= 0) return new RateLimited(status, message, retryAfter * 1000);
  if (String(headers["x-ratelimit-remaining"]) === "0") {
    const untilReset = Number(headers["x-ratelimit-reset"]) * 1000 - Date.now();
    return new RateLimited(status, message, untilReset > 0 ? untilReset + 1000 : null);
  }
  const limited = status === 429 || /rate limit|abuse detection/i.test(error.message);
  return limited ? new RateLimited(status, message, null) : new GitHubError(status, message);
}
