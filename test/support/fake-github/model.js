// The state of a small GitHub, and the things that people do to it.
import { createHash } from "node:crypto";

export const BOT = { login: "crash-triage[bot]", type: "Bot" };
export const WORKFLOW = { login: "github-actions[bot]", type: "Bot" };
export const user = (login) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });
export const sha = (content) => createHash("sha1").update(content).digest("hex");

let lastId = 1000;
export const nextId = () => ++lastId;
export const now = () => new Date().toISOString();

class FakeIssue {
  comments = [];
  events = [];
  labels = [];
  state = "open";
  locked = false;
  created_at = now();
  updated_at = now();

  constructor(repository, fields) {
    Object.assign(this, { repository, title: "A problem", body: null, user: user("reporter") }, fields);
  }

  edit(fields) {
    return Object.assign(this, fields, { updated_at: now() });
  }

  comment(login, body, fields = {}) {
    const comment = {
      id: nextId(),
      user: user(login),
      body,
      author_association: "NONE",
      reacted: [],
      created_at: now(),
      updated_at: now(),
      ...fields,
    };
    this.edit({ comments: [...this.comments, comment] });
    return comment;
  }

  deleteComment(comment) {
    this.edit({ comments: this.comments.filter((other) => other !== comment) });
  }

  label(login, name) {
    if (this.labels.includes(name)) return;
    this.repository.labels.add(name);
    this.edit({ labels: [...this.labels, name] }).events.push({
      event: "labeled",
      actor: user(login),
      label: { name },
    });
  }

  unlabel(login, name) {
    this.edit({ labels: this.labels.filter((other) => other !== name) });
    this.events.push({ event: "unlabeled", actor: user(login), label: { name } });
  }

  /** The comments of the App or the Action. */
  get ours() {
    return this.comments.filter(({ user }) => user.login === BOT.login || user.login === WORKFLOW.login);
  }

  toJSON() {
    const { repository, events: _, labels, comments, ...fields } = this;
    const html_url = `https://github.example/${repository.full_name}/issues/${this.number}`;
    return { ...fields, html_url, labels: labels.map((name) => ({ name })), comments: comments.length };
  }
}

export class FakeRepository {
  id = nextId();
  private = false;
  archived = false;
  installationId = 1;
  formerNames = [];
  issues = new Map();
  pulls = new Map();
  labels = new Set();
  roles = { maintainer: "maintain", triager: "triage" };
  checkRuns = [];
  /** SHA → {files, parent, date}. */
  commits = new Map();
  lastNumber = 0;

  constructor(fullName, fields) {
    Object.assign(this, { full_name: fullName }, fields);
    this.head = this.commit({}, null);
  }

  open(fields) {
    const issue = new FakeIssue(this, { number: ++this.lastNumber, ...fields });
    this.issues.set(issue.number, issue);
    return issue;
  }

  /** `changes` maps a path to its content, or to null to delete it. */
  commit(changes, parent = this.head) {
    const all = Object.entries({ ...this.commits.get(parent)?.files, ...changes });
    const id = sha(String(nextId()));
    this.commits.set(id, {
      files: Object.fromEntries(all.filter(([, content]) => content !== null)),
      parent,
      date: now(),
    });
    return id;
  }

  push(changes) {
    this.head = this.commit(changes);
    return { ref: "refs/heads/main", after: this.head, commits: [{ modified: Object.keys(changes) }] };
  }

  /** From a fork, whose commits are readable only through this repository. */
  openPull(changes) {
    const head = { sha: this.commit(changes), repo: { id: nextId(), full_name: "contributor/fork" } };
    const pull = { number: ++this.lastNumber, head, base: { sha: this.head } };
    this.pulls.set(pull.number, pull);
    return pull;
  }

  rename(fullName) {
    this.formerNames.push(this.full_name);
    this.full_name = fullName;
  }

  toJSON() {
    const { id, full_name, archived } = this;
    return { id, full_name, archived, private: this.private, default_branch: "main" };
  }
}
