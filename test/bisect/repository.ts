import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { directoryWith, runCli } from "../support/cli.js";

export const GIT_ENV = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
const AUTHOR = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "protocol.file.allow=always"];

/** Whether the C compiler works, with these flags. */
export function canCompile(...flags) {
  const cwd = directoryWith({ "main.c": "int main(void) { return 0; }" });
  return spawnSync("sh", ["-c", `cc ${flags.join(" ")} main.c && ./a.out`], { cwd }).status === 0;
}

/** A repository of `count` commits on `main`, whose files are `filesAt(n)`, from 0. */
export function repositoryOf(count, filesAt) {
  const directory = directoryWith();
  const env = { PATH: process.env.PATH, ...GIT_ENV };
  const git = (...args) =>
    execFileSync("git", [...AUTHOR, ...args], { cwd: directory, env, encoding: "utf8", stdio: "pipe" }).trim();
  const commit = (subject, files = {}) => {
    for (const [path, text] of Object.entries(files)) writeFileSync(join(directory, path), text);
    git("add", "-A");
    git("commit", "-q", "--allow-empty", "-m", subject);
    return git("rev-parse", "HEAD");
  };
  git("init", "-q", "-b", "main");
  const commits = Array.from({ length: count }, (_, n) => commit(`Change ${n}`, filesAt(n)));

  /** Bisects the whole history, unless the arguments name other ends. */
  const bisect = async (...args) => {
    const ends = ["--good", commits[0], "--bad", commits.at(-1)];
    const result = await runCli(["bisect", ...ends, ...args], { cwd: directory, env: GIT_ENV });
    return { ...result, json: args.includes("--json") && result.stdout ? JSON.parse(result.stdout) : undefined };
  };
  /** All that a bisection must leave as it found it. */
  const state = () => ({
    head: git("rev-parse", "HEAD"),
    status: git("status", "--porcelain", "--branch", "--untracked-files=no"),
    bisecting: git("for-each-ref", "refs/bisect") !== "" || git("status").includes("bisect"),
  });
  return { directory, git, commit, commits, bisect, state };
}

/** A history of one shell script, `app.sh`. */
export const scriptsOf = (count, scriptAt) => repositoryOf(count, (n) => ({ "app.sh": scriptAt(n) ?? "" }));
