import { readFileSync } from "node:fs";
import * as core from "@actions/core";
import { apiUrlFrom, apiWithToken, repositoryOf } from "../github/api.js";
import { withRetries } from "../github/retry.js";
import { checkPull } from "./check-pull.js";
import { triageIssue } from "./triage-issue.js";

/** A runner's minutes cost money, so a longer rate limit fails the run. */
const PATIENCE_MS = 120_000;

function variable(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set`);
  return value;
}

async function run(): Promise<void> {
  const event = variable("GITHUB_EVENT_NAME");
  const payload = JSON.parse(readFileSync(variable("GITHUB_EVENT_PATH"), "utf8"));
  const apiUrl = apiUrlFrom(process.env);
  const api = apiWithToken(apiUrl, variable("GITHUB_TOKEN"));
  const repository = repositoryOf({ full_name: process.env.GITHUB_REPOSITORY, ...payload.repository });
  const retried = (work: () => Promise<void>) => withRetries(work, { patienceMs: PATIENCE_MS, onWait: core.info });

  if (event === "pull_request") await retried(() => checkPull(api, repository, payload.pull_request));
  else if (event === "issues" || event === "issue_comment") {
    await retried(() => triageIssue({ api, apiUrl, repository }, payload));
  } else core.warning(`Nothing to do on \`${event}\`: run it on issues, issue_comment and pull_request.`);
}

await run().catch((error) => core.setFailed((error as Error).message));
