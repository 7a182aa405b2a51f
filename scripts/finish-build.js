// Runs after tsc: makes the bin executable and precompiles the built-in library.
import { chmodSync, rmSync } from "node:fs";
import { precompileBuiltInLibrary } from "../dist/rules/built-in.js";

chmodSync(new URL("../dist/cli/main.js", import.meta.url), 0o755);
// The loaders may have changed although the YAML has not.
rmSync(new URL("../dist/rules/built-in.json", import.meta.url), { force: true });
await precompileBuiltInLibrary();
