import { gzipSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import nock from "nock";
import { withAttachments } from "../../src/github/attachments/read.js";
import { threadOfText } from "../../src/report/thread.js";
import { useNock } from "../support/nock.js";

// An Enterprise Server on loopback; nock answers in its place.
const SITE = "http://127.0.0.1:1";
const GIST = "0123456789abcdef0123456789abcdef";
const path = (name, id = 1) => `/user-attachments/files/${id}/${name}`;
useNock();

async function read(body, { comments = [], ...options } = {}) {
  const { thread, unread } = await withAttachments(
    { ...threadOfText(body), author: "reporter", comments },
    {
      apiUrl: `${SITE}/api/v3`,
      privateRepository: false,
      isCrash: () => true,
      limits: { bytes: 1000, timeoutMs: 500 },
      ...options,
    },
  );
  return { posts: thread.comments.slice(comments.length), unread };
}

test("a log is followed through a redirect, in any encoding, and counts as its poster's", async () => {
  nock(SITE, { badheaders: ["authorization"] })
    .get(path("a.log"))
    .reply(302, "", { location: "/storage/1" })
    .get("/storage/1")
    .reply(200, Buffer.from("\ufeffSegfault", "utf16le"))
    .get("/owner/repo/files/2/b.txt")
    .reply(200, "Aborted");
  const comments = [{ author: "bystander", body: `Mine: ${SITE}/owner/repo/files/2/b.txt.` }];
  expect((await read(`[a](${SITE}${path("a.log")}) and again ${SITE}${path("a.log")}`, { comments })).posts).toEqual([
    { author: "reporter", body: "Segfault" },
    { author: "bystander", body: "Aborted" },
  ]);
});

test.each([
  ["is missing", (request) => request.reply(404), "missing"],
  ["wants a login", (request) => request.reply(302, "", { location: "/login" }), "missing"],
  ["stalls", (request) => request.delay(2000).reply(200, "late"), "failed"],
  ["is too large", (request) => request.reply(200, "x".repeat(1001)), "too-large"],
  ["expands too far", (request) => request.reply(200, gzipSync("x".repeat(100_000))), "too-large"],
  ["is binary", (request) => request.reply(200, Buffer.from([1, 2, 3, 4, 5])), "not-text"],
  ["redirects in a circle", (request) => request.times(10).reply(302, "", { location: path("a.log") }), "failed"],
])("a file that %s is reported", async (_, answer, reason) => {
  answer(nock(SITE).get(path("a.log")));
  expect(await read(SITE + path("a.log"))).toEqual({ posts: [], unread: [{ name: "a.log", reason }] });
});

test("another host is never asked, by link or by redirect", async () => {
  const other = nock("http://127.0.0.2:1").get(/.*/).optionally().reply(200, "secret");
  let asked = 0;
  other.on("request", () => asked++);
  nock(SITE)
    .get(path("a.log"))
    .twice()
    .reply(302, "", { location: `http://127.0.0.2:1${path("a.log")}` });
  const { posts } = await read(
    `${SITE}${path("a.log")} http://127.0.0.2:1${path("b.log")} ${SITE}@127.0.0.2:1${path("c.log")}`,
  );
  expect([posts, asked]).toEqual([[], 0]);
});

test("a private repository's file, an archive and all but the newest five are named as unread", async () => {
  nock(SITE).get(/files/).times(5).reply(404);
  const names = ["0.log", "1.log", "2.log", "3.log", "4.log", "5.log", "code.zip"];
  const { unread } = await read(names.map((name) => SITE + path(name)).join("\n"), { privateRepository: true });
  expect(unread.map(({ reason }) => reason)).toEqual(["too-many", ...Array(5).fill("private"), "not-text"]);
});

test("other people's files are not fetched for an issue that is no crash", async () => {
  nock(SITE).get(path("a.log")).optionally().reply(200, "Segfault");
  const comments = [{ author: "bystander", body: SITE + path("a.log") }];
  expect(await read("A question", { comments, isCrash: () => false })).toEqual({ posts: [], unread: [] });
});

test("a gist gives all its files, or its first once the anonymous quota is spent", async () => {
  nock(SITE)
    .get(`/api/v3/gists/${GIST}`)
    .reply(200, { files: { a: { content: "one" }, b: { content: "two" } } })
    .get(`/api/v3/gists/${GIST}`)
    .reply(403)
    .get(`/gist/someone/${GIST}/raw`)
    .reply(200, "one");
  for (const body of ["one\n\ntwo", "one"]) {
    expect((await read(`${SITE}/gist/someone/${GIST}#file-a`)).posts).toEqual([{ author: "reporter", body }]);
  }
});
