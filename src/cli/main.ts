#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { InputError } from "../files/input-error.js";
import { addAnalyzeCommand } from "./analyze.js";
import { addBisectCommand } from "./bisect.js";
import { addInitCommand } from "./init.js";
import { addRegisterCommand } from "./register.js";
import { addReplayCommand } from "./replay.js";
import { addServeCommand } from "./serve.js";
import { addSignaturesCommand } from "./signatures.js";

const program = new Command("crash-triage")
  .description("Triage crash reports of ML frameworks")
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

// Each command imports its heavy parts only when it runs, which keeps `analyze` quick to start.
addAnalyzeCommand(program);
addSignaturesCommand(program);
addBisectCommand(program);
addInitCommand(program);
addRegisterCommand(program);
addServeCommand(program);
addReplayCommand(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
