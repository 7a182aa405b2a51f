import { expect, test } from "@jest/globals";
import { directoryWith, runCli } from "../support/cli.js";

const CRASH = "kill -SEGV $$";

/** A release is a script, and installing it is copying it. A version without one cannot be installed. */
async function bisect(versions, releases, install = "cp releases/{version} app.sh") {
  const cwd = directoryWith(
    Object.fromEntries(Object.entries(releases).map(([name, text]) => [`releases/${name}`, text])),
  );
  const args = ["bisect", "--versions", versions, "--install", install, "--json", "--", "sh", "app.sh"];
  const result = await runCli(args, { cwd });
  return { ...result, json: result.stdout && JSON.parse(result.stdout) };
}

test.each(["cp releases/{version} app.sh", "cp releases/{} app.sh", 'cp "releases/$VERSION" app.sh'])(
  "finds the first bad version with %s",
  async (install) => {
    const releases = { "1.8": "", "1.9": "", "1.10": "kill -ABRT $$", "1.11": "", "2.0+cu118": CRASH, "2.1": CRASH };
    const { status, json } = await bisect("1.8,1.9, 1.10,1.11,2.0+cu118,2.1", releases, install);
    expect(json).toMatchObject({ firstBad: "2.0+cu118", lastGood: ["1.11"] });
    expect(status).toBe(0);
  },
);

test("lists a version that cannot be installed as a candidate", async () => {
  const { status, json, stderr } = await bisect("a,b,c,d,e", { a: "", b: "", d: CRASH, e: CRASH });
  expect(json).toMatchObject({ firstBad: null, candidates: ["c", "d"] });
  expect(stderr).toContain("is left installed");
  expect(status).toBe(1);
});

test.each([
  ["1.0", undefined, "at least two"],
  ["1.0,1.1,1.0", undefined, "1.0 is listed twice"],
  ["1.0,1.1;true", undefined, '"1.1;true" is not a version'],
  ["1.0,1.1", "true", "put {version} where"],
])("refuses --versions %s --install %s", async (versions, install, message) => {
  expect(await bisect(versions, {}, install)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
