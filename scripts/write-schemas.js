// Writes the JSON Schemas that editors use for completion. Run it after a build; a directory may be given.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PlaybookSchema } from "../dist/advice/schema.js";
import { ConfigSchema } from "../dist/rules/config-schema.js";
import { SignatureSchema } from "../dist/signatures/schema.js";

const SCHEMAS = { signature: SignatureSchema, playbook: PlaybookSchema, config: ConfigSchema };
const directory = process.argv[2] ?? fileURLToPath(new URL("../schema", import.meta.url));

for (const [name, schema] of Object.entries(SCHEMAS)) {
  const document = { $schema: "http://json-schema.org/draft-07/schema#", ...schema };
  writeFileSync(join(directory, `${name}.json`), `${JSON.stringify(document, null, 2)}\n`);
}
