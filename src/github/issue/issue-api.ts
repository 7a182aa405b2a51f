import { type Api, listAll } from "../api.js";
import { hasStatus, unless } from "../errors.js";
import { listComments } from "../tracker.js";
import type { Comment, Issue, IssueEvent, User } from "./shapes.js";

export type Reaction = "+1" | "confused";

const TRIAGE_ROLES = ["admin", "maintain", "write", "triage"];

/** The most people whose role is looked up in one run, at a call each. */
export const MAX_LOOKUPS = 20;

/** Only a hint: GitHub hides private members, and says nothing here of rights. */
export function showsAsMaintainer({ author_association }: Comment): boolean {
  return ["OWNER", "MEMBER", "COLLABORATOR"].includes(author_association ?? "");
}

/** Everything that we may do to an issue. Closing, locking and assigning are absent on purpose. */
export class IssueApi {
  readonly #api: Api;
  readonly #repository: string;
  readonly #number: number;
  readonly #roles = new Map<string, Promise<boolean | null>>();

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

  /** Whether a comment's author has the triage role or a higher one. */
  async canTriage(comment: Comment): Promise<boolean> {
    const login = comment.user?.login ?? "";
    const role = this.#roles.get(login) ?? this.#hasTriageRole(login);
    this.#roles.set(login, role);
    return (await role) ?? showsAsMaintainer(comment);
  }

  /** Null where our token may not ask. */
  async #hasTriageRole(login: string): Promise<boolean | null> {
    type Permission = { permission: string; role_name?: string; user?: { permissions?: { triage?: boolean } } };
    try {
      const path = `${this.#repo}/collaborators/${encodeURIComponent(login)}/permission`;
      const { permission, role_name, user } = (await this.#api<Permission>("GET", path)).data;
      // A custom role has a name of its own, and shows its base in `permissions`.
      return (
        TRIAGE_ROLES.some((role) => role === role_name || role === permission) || user?.permissions?.triage === true
      );
    } catch (error) {
      if (!hasStatus(error, 403, 404)) throw error;
      return hasStatus(error, 403) ? null : false;
    }
  }

  async whoReacted(commentId: number, content: Reaction): Promise<User[]> {
    const path = `${this.#repo}/issues/comments/${commentId}/reactions?content=${encodeURIComponent(content)}`;
    return ((await unless([404], listAll<{ user: User }>(this.#api, path))) ?? []).map(({ user }) => user);
  }

  async react(commentId: number, content: Reaction): Promise<void> {
    await unless([403, 404], this.#api("POST", `${this.#repo}/issues/comments/${commentId}/reactions`, { content }));
  }
}
