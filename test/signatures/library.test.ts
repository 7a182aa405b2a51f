import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "@jest/globals";
import { readYamlDirectory } from "../../src/files/source-file.js";
import { checkSignatures } from "../../src/signatures/check.js";
import { readSignatureFiles } from "../../src/signatures/load.js";
import { matchSignature, SignatureSet } from "../../src/signatures/match.js";
import { MatchInput } from "../../src/signatures/match-input.js";
import { SignatureSchema } from "../../src/signatures/schema.js";
import { directoryWith, ROOT, runNode } from "../support/cli.js";
import { keysOf } from "../support/schema-keys.js";
import { reportOf } from "../support/signatures.js";

const { files } = readYamlDirectory(join(ROOT, "signatures"));
const signatures = readSignatureFiles(files).sound.map(({ signature }) => signature);
const library = new SignatureSet(signatures);

test("every built-in signature passes its examples, in a file named by its id", () => {
  expect(checkSignatures(files).problems).toEqual([]);
  expect(signatures.map(({ id }) => `${id}.yml`)).toEqual(files.map(({ path }) => basename(path)));
});

test.each(signatures.map((signature) => [signature.id, signature]))(
  "%s ranks first on its examples",
  (id, signature) => {
    expect(signature.references.length).toBeGreaterThan(0);
    expect(signature.examples.no_match.length).toBeGreaterThan(0);
    for (const example of signature.examples.match) {
      expect(library.match(reportOf(example.text ?? example, example.title ?? "It crashes"))[0]?.signature.id).toBe(id);
    }
  },
);

test("the index rules out no signature that matches", () => {
  const examples = signatures.flatMap(({ examples }) => [...examples.match, ...examples.no_match]);
  const reports = examples.map((example) => reportOf(example.text ?? example, example.title ?? "It crashes"));
  for (const report of reports.filter(({ crash }) => crash)) {
    const input = new MatchInput(report);
    const matching = signatures.filter((signature) => matchSignature(signature, input)).map(({ id }) => id);
    const found = library.match(report).map(({ signature }) => signature.id);
    expect(found.sort()).toEqual(matching.sort());
  }
});

test("a question that quotes a fatal message matches nothing", () => {
  const question =
    "How do I raise the limit behind `Watchdog caught collective operation timeout`? All is well so far.";
  expect(library.match(reportOf(question))).toEqual([]);
});

test("every key of a signature is documented", () => {
  const manual = readFileSync(join(ROOT, "docs/signatures.md"), "utf8");
  const keys = keysOf(SignatureSchema);
  expect(keys).toContain("adjacent");
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

test("the manual's signature passes as printed", () => {
  const [, text] = /```yaml\n( *id: .*?)```/s.exec(readFileSync(join(ROOT, "docs/signatures.md"), "utf8"));
  expect(checkSignatures([{ path: "manual.yml", text }]).problems).toEqual([]);
});

test("schema/ is current; if not, run `node scripts/write-schemas.js`", async () => {
  const fresh = directoryWith();
  expect(await runNode(["scripts/write-schemas.js", fresh])).toMatchObject({ status: 0 });
  for (const name of ["signature.json", "playbook.json", "config.json"]) {
    expect(readFileSync(join(ROOT, "schema", name), "utf8")).toBe(readFileSync(join(fresh, name), "utf8"));
  }
});
