import { expect, test } from "@jest/globals";
import { attachmentLinks } from "../../src/github/attachments/links.js";

const GIST = "0123456789abcdef0123456789abcdef";

test.each([
  ["https://github.com/user-attachments/files/1/a.log", ["file"]],
  ["https://github.com/owner/repo/files/1/a.log", ["file"]],
  [`https://gist.github.com/someone/${GIST}`, ["gist"]],
  [`https://gist.githubusercontent.com/someone/${GIST}/raw/abc/log.txt`, ["file"]],
  ["https://github.com/owner/repo/pull/1/files/abc", []],
  ["http://github.com/user-attachments/files/1/a.log", []],
  ["https://github.com.example/user-attachments/files/1/a.log", []],
  ["https://github.com:8443/user-attachments/files/1/a.log", []],
])("on github.com, %s is %j", (url, kinds) => {
  expect(attachmentLinks(`See [this](${url}).`, "https://api.github.com").map(({ kind }) => kind)).toEqual(kinds);
});

test("a server set up for another GitHub never turns to github.com", () => {
  expect(attachmentLinks("https://github.com/user-attachments/files/1/a.log", "http://127.0.0.1:1")).toEqual([]);
});
