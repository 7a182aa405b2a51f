import { type Api, apiWithToken, listAll, pagesOf, type Repository, type RepositoryJson, repositoryOf } from "./api.js";
import { GitHubError, hasStatus, unless } from "./errors.js";

/** Tokens last an hour. */
const TOKEN_USE_MS = 55 * 60_000;

interface InstallationJson {
  id: number;
  created_at: string;
  suspended_at?: string | null;
}

/** The App's own calls, and its installations' tokens. */
export class AppAuth {
  readonly #app: Api;
  readonly #apiUrl: string;
  readonly #clients = new Map<number, { api: Promise<Api>; until: number }>();
  #login: string | undefined;

  /** `app` signs its calls with the App's key. */
  constructor(app: Api, apiUrl: string) {
    this.#app = app;
    this.#apiUrl = apiUrl;
  }

  /** The login that the App's writes appear under. */
  async login(): Promise<string> {
    this.#login ??= `${(await this.#app<{ slug: string }>("GET", "/app")).data.slug}[bot]`;
    return this.#login;
  }

  installations(): Promise<InstallationJson[]> {
    return listAll(this.#app, "/app/installations");
  }

  /** Null once it is uninstalled. */
  async installation(id: number): Promise<InstallationJson | null> {
    return (await unless([404], this.#app<InstallationJson>("GET", `/app/installations/${id}`)))?.data ?? null;
  }

  asInstallation(id: number): Api {
    return async (...call) => {
      const client = this.#client(id);
      try {
        return await (await client)(...call);
      } catch (error) {
        if (!hasStatus(error, 401)) throw error;
        // A call refused for its token took no effect, so even a write may be sent again.
        if (this.#clients.get(id)?.api === client) this.#clients.delete(id);
        return (await this.#client(id))(...call);
      }
    };
  }

  /** Probot's own token cache cannot be made to drop a token that GitHub has stopped accepting. */
  #client(id: number): Promise<Api> {
    const held = this.#clients.get(id);
    if (held && held.until > Date.now()) return held.api;
    const minted = this.#app<{ token: string }>("POST", `/app/installations/${id}/access_tokens`);
    const api = minted.then(({ data }) => {
      if (!data.token) throw new GitHubError(0, "the answer with a new token broke off");
      return apiWithToken(this.#apiUrl, data.token);
    });
    this.#clients.set(id, { api, until: Date.now() + TOKEN_USE_MS });
    api.catch(() => this.#clients.delete(id));
    return api;
  }
}

type RepositoriesJson = {
  total_count: number;
  repositories: (RepositoryJson & { archived?: boolean; has_issues?: boolean })[];
};

/** `active` ones can get new issues. The list is not `complete` if it changed between pages. */
export async function listInstallationRepositories(api: Api) {
  const repositories: (Repository & { active: boolean })[] = [];
  const totals = new Set<number>();
  for await (const page of pagesOf<RepositoriesJson>(api, "/installation/repositories?per_page=100")) {
    totals.add(page.total_count);
    for (const json of page.repositories) {
      repositories.push({ ...repositoryOf(json), active: !json.archived && json.has_issues !== false });
    }
  }
  return { repositories, complete: totals.size === 1 };
}
