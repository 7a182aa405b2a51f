import { describe, expect, test } from "@jest/globals";
import { canCompile, repositoryOf } from "./repository.js";

const PRELUDE = `#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
/* Counts runs in an untracked file, which makes a flaky crash repeatable. */
int every(int n) {
  FILE *counter = fopen("runs", "a");
  fputc('.', counter);
  long runs = ftell(counter);
  fclose(counter);
  return runs % n == 0;
}
void parse_header(volatile int *p) { *p = 1; }
void render_page(volatile int *p) { *p = 2; }
`;

const programsOf = (count, bodyAt) =>
  repositoryOf(count, (n) => ({
    "main.c": `${PRELUDE}${"\n".repeat(n)}int main(void) { ${bodyAt(n) || ""}; return 0; }\n`,
  }));
const bisectWith = (repository, flags = "") =>
  repository.bisect("--build", `cc ${flags} main.c -o app`, "--json", "--", "./app");
const skips = ({ json }) => json.steps.filter((step) => step.verdict === "skip").map((step) => step.reason);

(canCompile() ? describe : describe.skip)("bisecting a C program (needs a compiler)", () => {
  test("finds a crash that comes one time in five", async () => {
    const repository = programsOf(16, (n) => n >= 11 && "if (every(5)) parse_header(0)");
    const before = repository.state();
    const { status, json } = await bisectWith(repository);
    expect(json).toMatchObject({
      firstBad: repository.commits[11],
      lastGood: [repository.commits[10]],
      crash: { kind: "segfault", signal: "SIGSEGV" },
      crashRate: { crashes: 10, runs: 50 },
    });
    expect(json.trials).toBeGreaterThanOrEqual(24);
    expect(status).toBe(0);
    expect(repository.state()).toEqual(before);
  });

  test("skips an unrelated crash earlier in the range", async () => {
    const repository = programsOf(16, (n) => (n >= 12 ? "parse_header(0)" : n >= 3 && n <= 8 && "abort()"));
    const result = await bisectWith(repository);
    expect(result.json.firstBad).toBe(repository.commits[12]);
    expect(skips(result)).toContain("a different crash (SIGABRT)");
  });

  test("skips commits that do not build", async () => {
    const repository = programsOf(16, (n) => (n >= 12 ? "parse_header(0)" : n >= 6 && n <= 8 && "not C"));
    const result = await bisectWith(repository);
    expect(result.json.firstBad).toBe(repository.commits[12]);
    expect(skips(result)).toContain("the build failed (exit status 1)");
  });

  test("tells two assertions apart, while their line numbers move", async () => {
    const repository = programsOf(12, (n) => (n >= 9 ? "assert(!stdin)" : n >= 3 && n <= 6 && "assert(!stdout)"));
    const result = await bisectWith(repository);
    expect(result.json.firstBad).toBe(repository.commits[9]);
    expect(skips(result)[0]).toContain("!stdout");
  });
});

(canCompile("-fsanitize=address") ? describe : describe.skip)("bisecting under ASan (needs its runtime)", () => {
  test("counts a report that exits with 1, and tells two segfaults apart by their stacks", async () => {
    const repository = programsOf(10, (n) => (n >= 8 ? "parse_header(0)" : n >= 3 && n <= 5 && "render_page(0)"));
    const result = await bisectWith(repository, "-g -fsanitize=address");
    expect(result.json).toMatchObject({
      firstBad: repository.commits[8],
      crash: { signal: null, site: "parse_header" },
    });
    expect(skips(result)[0]).toContain("render_page");
  });
});
