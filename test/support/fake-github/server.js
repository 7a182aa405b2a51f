// A GitHub on loopback that can be made to fail. The emulator is more faithful, but has no faults or reactions.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { failure, notFound, page } from "./answers.js";
import { GIT_ROUTES, objects } from "./git-routes.js";
import { ISSUE_ROUTES } from "./issue-routes.js";
import { BOT, FakeRepository, nextId, WORKFLOW } from "./model.js";

const compile = (routes) => Object.entries(routes).map(([route, handle]) => [new RegExp(`^${route}$`), handle]);

function route(routes, call, path) {
  for (const [pattern, handle] of routes) {
    const found = pattern.exec(`${call.method} ${path}`);
    if (found) return handle(call, ...found.slice(1).map(decodeURIComponent));
  }
  return notFound();
}

const IN_REPOSITORY = compile({ "GET ": ({ repository }) => ({ json: repository }), ...ISSUE_ROUTES, ...GIT_ROUTES });

const AS_APP = compile({
  "GET /app": () => ({ json: { slug: "crash-triage" } }),
  "GET /app/installations": (call) => page([...call.github.installations.values()], call),
  "GET /app/installations/(\\d+)": ({ github }, id) =>
    github.installations.has(Number(id)) ? { json: github.installations.get(Number(id)) } : notFound(),
  "POST /app/installations/(\\d+)/access_tokens": ({ github }, id) => {
    if (!github.installations.has(Number(id))) return notFound();
    const token = `ghs_${nextId()}`;
    github.tokens.set(token, { actor: BOT.login, installationId: Number(id) });
    return { status: 201, json: { token } };
  },
});

const WITH_TOKEN = compile({
  "GET /installation/repositories": (call) => {
    const all = call.github.repositories.filter(({ installationId }) => installationId === call.installationId);
    return page(all, call, (repositories) => ({ total_count: all.length, repositories }));
  },
  "GET /repositories/(\\d+)": ({ github }, id) => {
    const repository = github.repositories.find((candidate) => candidate.id === Number(id));
    return repository ? { json: repository } : notFound();
  },
  "POST /graphql": ({ actor, body }) => {
    const asked = [...body.query.matchAll(/(\w+): object\(oid: "(\w+)"\)/g)];
    const textOf = (content) => (content.includes(0) ? null : String(content));
    const blobs = asked.map(([, alias, id]) => [alias, { text: textOf(objects.get(id)), isTruncated: false }]);
    return { json: { data: { viewer: { login: actor }, repository: Object.fromEntries(blobs) } } };
  },
  "GET /search/issues": ({ github, url }) => {
    const [, name, term] = /^repo:(\S+) is:issue (.*)/.exec(url.searchParams.get("q"));
    const issues = [...github.repositories.find(({ full_name }) => full_name === name).issues.values()];
    return { json: { items: issues.filter(({ body }) => body?.includes(term)) } };
  },
  "\\w+ /repos/([^/]+/[^/]+).*": (call, name) => {
    const { repositories } = call.github;
    const repository = repositories.find(({ full_name }) => full_name === name);
    if (!repository && repositories.some(({ formerNames }) => formerNames.includes(name))) {
      return failure(call.method === "GET" ? 301 : 307, "Moved Permanently", { location: "/elsewhere" });
    }
    if (!repository) return notFound();
    if (call.method !== "GET" && (repository.archived || call.readOnly)) return failure(403, "Resource not accessible");
    return route(IN_REPOSITORY, { ...call, repository }, call.path.slice(`/repos/${name}`.length));
  },
});

export class FakeGitHub {
  installations = new Map();
  repositories = [];
  tokens = new Map([
    ["workflow-token", { actor: WORKFLOW.login }],
    ["read-only-token", { actor: WORKFLOW.login, readOnly: true }],
  ]);
  /** Path → answer, outside the API: attachments and gists. */
  downloads = new Map();
  calls = [];
  /** `(call, proceed) => answer`. An answer is `{status, headers, json | raw}`, or null to drop the connection. */
  intercept = (_call, proceed) => proceed();

  /** The API is under /api/v3, as on GitHub Enterprise Server. */
  static async start() {
    const github = new FakeGitHub();
    github.server = createServer((request, response) =>
      github.#serve(request, response).catch(() => response.destroy()),
    );
    await once(github.server.listen(0, "127.0.0.1"), "listening");
    github.webUrl = `http://127.0.0.1:${github.server.address().port}`;
    github.apiUrl = `${github.webUrl}/api/v3`;
    return github;
  }

  addRepository(fullName, fields) {
    const repository = new FakeRepository(fullName, fields);
    const id = repository.installationId;
    if (!this.installations.has(id))
      this.installations.set(id, { id, created_at: new Date(Date.now() - 60_000).toISOString() });
    this.repositories.push(repository);
    return repository;
  }

  /** The calls that change something in a repository. */
  get writes() {
    return this.calls.filter(({ method, path }) => method !== "GET" && path.startsWith("/repos/"));
  }

  async close() {
    this.server.closeAllConnections();
    await new Promise((closed) => this.server.close(closed));
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.webUrl);
    const body = await text(request);
    const token = request.headers.authorization?.split(" ")[1];
    const path = url.pathname.replace(/^\/api(\/v3)?/, "");
    const call = {
      method: request.method,
      path,
      url,
      token,
      body: body && JSON.parse(body),
      at: Date.now(),
      ...this.tokens.get(token),
    };
    this.calls.push(call);
    const answer = await this.intercept(call, () => this.#answer({ ...call, github: this }));
    if (!answer) return response.destroy();
    response.writeHead(answer.status ?? 200, { "content-type": "application/json", ...answer.headers });
    response.end(answer.raw ?? JSON.stringify(answer.json));
  }

  #answer(call) {
    if (!call.token) return this.downloads.get(call.path) ?? notFound();
    if (call.path.startsWith("/app")) return route(AS_APP, call, call.path);
    return call.actor ? route(WITH_TOKEN, call, call.path) : failure(401, "Bad credentials");
  }
}
