// npm run bench [-- --only NAME] [EXPORT…]: every suite in bench/suites/, each as ratios to a baseline of the same run.
import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
const suites = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.js$/, ""));
if (values.only && !suites.includes(values.only)) {
  console.error(`no suite named ${values.only}; there are ${suites.join(", ")}`);
  process.exit(2);
}

for (const suite of values.only ? [values.only] : suites) {
  console.log(`\n${suite}`);
  // A suite yields {name, value, unit, atMost | atLeast, detail?}.
  const { measure } = await import(`./suites/${suite}.js`);
  for await (const { name, value, unit, atMost, atLeast, detail } of measure(positionals)) {
    const met = atMost === undefined ? value >= atLeast : value <= atMost;
    const target = atMost === undefined ? `≥ ${atLeast}` : `≤ ${atMost}`;
    console.log(
      `  ${met ? "met   " : "MISSED"} ${name}: ${value.toFixed(2)}${unit} (${target}${unit}) ${detail ?? ""}`,
    );
    if (!met) process.exitCode = 1;
  }
}
