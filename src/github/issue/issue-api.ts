import { type Api, listAll } from "../api.js";
import { unless } from "../errors.js";
import { listComments } from "../tracker.js";
import type { Comment, Issue, IssueEvent, User } from "./shapes.js";

export type Reaction = "+1" | "confused";

const TRIAGE_ROLES = ["admin", "maintain", "write", "triage"];

/** Everything that we may do to an issue. Closing, locking and assigning are absent on purpose. */
export class IssueApi {
  readonly #api: Api;
  readonly #repository: string;
  readonly #number: number;
  readonly #roles = new Map<string, Promise<boolean>>();

  constructor(api: Api, repository: string, number: number) {
    this.#api = api;
    this.#repository = repository;
    this.#number = number;
  }

  get #repo(): string {
    return `/repos/${this.#repository}`;
  }

  get #issue(): string {
    return `${this.#repo}/issues/${this.#number}`;
  }

  async get(): Promise<Issue> {
    return (await this.#api<Issue>("GET", this.#issue)).data;
  }

  comments(): Promise<Comment[]> {
    return listComments(this.#api, this.#repository, this.#number);
  }

  events(): Promise<IssueEvent[]> {
    return listAll(this.#api, `${this.#issue}/events`);
  }

  async createComment(body: string): Promise<void> {
    await this.#api("POST", `${this.#issue}/comments`, { body });
  }

  async editComment(id: number, body: string): Promise<void> {
    await this.#api("PATCH", `${this.#repo}/issues/comments/${id}`, { body });
  }

  async deleteComment(id: number): Promise<void> {
    await unless([404], this.#api("DELETE", `${this.#repo}/issues/comments/${id}`));
  }

  async addLabels(labels: string[]): Promise<void> {
    await this.#api("POST", `${this.#issue}/labels`, { labels });
  }

  async removeLabel(name: string): Promise<void> {
    await unless([404], this.#api("DELETE", `${this.#issue}/labels/${encodeURIComponent(name)}`));
  }

  async repositoryHasLabel(name: string): Promise<boolean> {
    return (await unless([404], this.#api("GET", `${this.#repo}/labels/${encodeURIComponent(name)}`))) !== null;
  }

  async createLabel(label: { name: string; color: string; description: string }): Promise<void> {
    // 422: another issue's run has just made it.
    await unless([422], this.#api("POST", `${this.#repo}/labels`, label));
  }

  /** `author_association` hides private members and says nothing of rights, so we ask. */
  canTriage(login: string): Promise<boolean> {
    const path = `${this.#repo}/collaborators/${encodeURIComponent(login)}/permission`;
    const known =
      this.#roles.get(login) ??
      unless(
        [404],
        this.#api<{ permission?: string; role_name?: string; user?: { permissions?: { triage?: boolean } } }>(
          "GET",
          path,
        ),
      ).then((answer) => {
        const { permission = "", role_name = "", user } = answer?.data ?? {};
        // A custom role has a name of its own, and shows its base in `permissions`.
        return (
          TRIAGE_ROLES.includes(role_name) || TRIAGE_ROLES.includes(permission) || user?.permissions?.triage === true
        );
      });
    this.#roles.set(login, known);
    return known;
  }

  async whoReacted(commentId: number, content: Reaction): Promise<User[]> {
    const path = `${this.#repo}/issues/comments/${commentId}/reactions?content=${encodeURIComponent(content)}`;
    return ((await unless([404], listAll<{ user: User }>(this.#api, path))) ?? []).map(({ user }) => user);
  }

  async react(commentId: number, content: Reaction): Promise<void> {
    await unless([403, 404], this.#api("POST", `${this.#repo}/issues/comments/${commentId}/reactions`, { content }));
  }
}
