import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { expect, test } from "@jest/globals";
import { settingsFrom } from "../../src/app/settings.js";
import { CLI, directoryWith, runCli } from "../support/cli.js";
import { serverEnvironment } from "../support/deliveries.js";
import { FakeGitHub } from "../support/fake-github/server.js";

test("it sends app.yml to GitHub, and saves settings that the server accepts", async () => {
  const github = await FakeGitHub.start();
  const json = {
    id: 9,
    pem: serverEnvironment().PRIVATE_KEY,
    webhook_secret: "s3",
    html_url: `${github.webUrl}/apps/ours`,
  };
  github.downloads.set("/app-manifests/the-code/conversions", { json });
  const cwd = directoryWith();
  const args = [CLI, "register", "https://triage.example/", "--org", "acme"];
  const child = spawn(process.execPath, args, { cwd, env: { GITHUB_API_URL: github.apiUrl } });
  try {
    const page = /http:\S+/.exec(await once(child.stderr, "data"))[0];
    const html = await (await fetch(page)).text();
    const target = new URL(/action="(.*)"/.exec(html)[1]);
    const manifest = JSON.parse(/value="(.*)"/.exec(html)[1].replaceAll("&quot;", '"'));
    expect(target.origin + target.pathname).toBe(`${github.webUrl}/organizations/acme/settings/apps/new`);
    expect(manifest).toMatchObject({
      public: false,
      hook_attributes: { url: "https://triage.example/api/github/webhooks" },
    });
    expect(manifest.default_permissions).toEqual({
      issues: "write",
      checks: "write",
      contents: "read",
      pull_requests: "read",
      metadata: "read",
    });

    expect((await fetch(`${manifest.redirect_url}?code=forged&state=guess`)).status).toBe(404);
    await fetch(`${manifest.redirect_url}?code=the-code&state=${target.searchParams.get("state")}`);
    expect(await once(child, "close")).toEqual([0, null]);
  } finally {
    child.kill();
    await github.close();
  }
  const saved = join(cwd, ".env");
  expect(settingsFrom(parseEnv(readFileSync(saved, "utf8")))).toMatchObject({
    appId: 9,
    webhookSecret: "s3",
    apiUrl: github.apiUrl,
  });
  expect(statSync(saved).mode & 0o777).toBe(0o600);
});

test("it will not start where credentials exist already", async () => {
  const result = await runCli(["register", "https://triage.example"], { cwd: directoryWith({ ".env": "APP_ID=1" }) });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(".env: it exists already") });
});
