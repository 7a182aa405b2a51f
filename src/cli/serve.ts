import { existsSync } from "node:fs";
import { parseEnv } from "node:util";
import type { Command } from "commander";
import { readSourceFile } from "../files/source-file.js";

export const ENV_FILE = ".env";

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description(`run the GitHub App; settings come from the environment or ${ENV_FILE}`)
    .action(async () => {
      const saved = existsSync(ENV_FILE) ? parseEnv(readSourceFile(ENV_FILE).text) : {};
      const settings = (await import("../app/settings.js")).settingsFrom({ ...saved, ...process.env });
      const { createLog, startServer } = await import("../app/server.js");
      // With memory to spare, V8 lets the heap reach four times what is in use before it collects. Twice is enough.
      (await import("node:v8")).setFlagsFromString("--heap-growing-percent=100");
      const log = createLog(settings.logLevel);
      const starting = startServer(settings, log);
      // A second signal meets the default handler, and ends the process at once.
      const signal = new Promise((resolve) => process.once("SIGTERM", resolve).once("SIGINT", resolve));
      const server = await starting;
      log.info({ signal: await signal }, "draining");
      await server.stop();
      log.info("stopped");
    });
}
