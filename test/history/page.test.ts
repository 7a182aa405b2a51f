import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "@jest/globals";
import type { Browser, Page } from "playwright-core";
import { findChromium, launchChromium } from "../support/chromium.js";
import { directoryWith, runCli } from "../support/cli.js";
import { crashIssue, exportOf, gdbOutput, pastIssue, signatureYaml, stackOf } from "../support/past-issues.js";

const HOSTILE = `"'></template></script><img src=x onerror="window.hacked=1"><script>window.hacked=1</script>`;

const onVersion = (number, version, output) =>
  pastIssue(number, `PyTorch version: ${version}\n\n${output}`, { createdAt: "2024-01-15T00:00:00Z" });
const ISSUES = [
  crashIssue(1, "Pool", { title: "Dies when the pool shrinks", createdAt: "2024-03-01T00:00:00Z" }),
  crashIssue(2, "Pool", { title: HOSTILE, createdAt: "2024-03-02T00:00:00Z" }),
  pastIssue(3, `terminate called after throwing an instance of 'std::runtime_error'\n  what():  ${HOSTILE}`, {
    url: "javascript:window.hacked=1",
  }),
  ...Array.from({ length: 40 }, (_, at) => onVersion(100 + at, "2.1.0", gdbOutput(stackOf("Graph")))),
  ...Array.from({ length: 40 }, (_, at) => onVersion(200 + at, "2.0.1", "How do I save a model?")),
];

(findChromium() ? describe : describe.skip)("the replay page in a browser (needs chromium on PATH)", () => {
  let browser: Browser;
  let address: string;
  let page: Page;
  let troubles: string[];

  beforeAll(async () => {
    const graph = signatureYaml("graph", "Graph::Release");
    const cwd = directoryWith({ "issues.jsonl": exportOf(ISSUES), "own/graph.yml": graph });
    const run = await runCli(["replay", "issues.jsonl", "--signatures", "own", "--html", "page.html"], { cwd });
    expect(run).toMatchObject({ status: 0 });
    address = pathToFileURL(join(cwd, "page.html")).href;
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  beforeEach(async () => {
    page = await browser.newPage({ offline: true, permissions: ["clipboard-read", "clipboard-write"] });
    troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => request.url() !== address && troubles.push(request.url()));
    await page.goto(address);
  });
  afterEach(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });

  const listed = () => page.locator("#list .number:visible").allTextContents();
  async function search(words) {
    await page.getByRole("searchbox").fill(words);
    return listed();
  }
  async function open(number) {
    await search(`#${number}`);
    const row = page.locator("#list > details", { has: page.getByText(`#${number}`, { exact: true }) });
    await row.locator("summary.row").click();
    await row.locator(".comment").waitFor();
    return row;
  }

  test("search finds titles, frames and versions, by all its words and in any case", async () => {
    expect(await search("SHRINKS")).toEqual(["#1"]);
    expect(await search("pool::resize")).toEqual(["#2", "#1"]);
    expect(await search("2.1.0 #139")).toEqual(["#139"]);
    expect(await search("#1")).toEqual(["#1"]);
    expect(await search("(.*")).toEqual([]);
    expect(await page.getByRole("status").textContent()).toBe("None found");
    expect(await search("")).toHaveLength(30);
    await page.getByRole("button", { name: "Show more" }).click();
    expect(await listed()).toHaveLength(43);
  });

  test("a hostile title, message and address stay text", async () => {
    const row = await open(2);
    expect(await row.locator(".title").textContent()).toBe(HOSTILE);
    await open(3);
    expect(await page.locator("img, script:not([type=module]), a[href^=javascript]").count()).toBe(0);
    expect(await page.evaluate("window.hacked")).toBeUndefined();
  });

  test("an issue opens to its comment", async () => {
    expect(await (await open(100)).locator(".comment").innerText()).toContain("Crash in graph");
  });

  test("a bad release is marked, and a bar narrows the list until its filter is removed", async () => {
    expect(await page.locator(".column.flagged span").allTextContents()).toEqual(["2.1.0"]);
    await page.getByRole("button", { name: /^2024-02-26: 2 crashes/ }).click();
    expect(await listed()).toEqual(["#2", "#1"]);
    await page.locator("#filter").click();
    expect(await listed()).toHaveLength(30);
  });

  test("a recurring crash has a draft to copy", async () => {
    await page.locator("#recurring summary").click();
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(/^id: .*Pool::Release/ms);
  });

  test("it fits a phone, and follows the dark setting", async () => {
    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).not.toBe(light);
    await page.setViewportSize({ width: 360, height: 700 });
    await open(2);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
  });
});
