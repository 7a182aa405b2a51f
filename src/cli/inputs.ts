import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { PastIssue } from "../issues/past-issue.js";
import { threadOfText } from "../report/thread.js";

/** The issues in text files, exports and references, in order, one at a time. Throws `InputError`. */
export async function* readInputs(inputs: string[]): AsyncGenerator<PastIssue> {
  for (const input of inputs) {
    const bytes = readFileSync(input === "-" ? 0 : input);
    const text = String(input.endsWith(".gz") ? gunzipSync(bytes) : bytes);
    if (!/\.jsonl/.test(input)) {
      yield { thread: threadOfText(text), url: null, state: null, createdAt: null, labels: [] };
      continue;
    }
    for (const line of text.split("\n").filter(Boolean)) {
      const issue = JSON.parse(line);
      const comments = (issue.comments ?? []).map((comment: { user?: { login?: string }; body: string }) => ({
        author: comment.user?.login ?? comment.user ?? null,
        body: comment.body,
      }));
      const repository = /github\.com\/([^/]+\/[^/]+)/.exec(issue.html_url ?? "")?.[1] ?? null;
      const thread = {
        number: Number(issue.number),
        repository,
        title: issue.title,
        body: issue.body ?? "",
        author: issue.user?.login ?? null,
        comments,
      };
      yield {
        thread,
        url: issue.html_url ?? null,
        state: issue.state ?? null,
        createdAt: issue.created_at ?? null,
        labels: [],
      };
    }
  }
}
