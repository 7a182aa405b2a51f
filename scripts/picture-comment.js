// Renders the comment for demo/sample-report.md to docs/comment.png, in a style like GitHub's. Build first.
// Usage: node scripts/picture-comment.js [REPORT [PICTURE]]; CHROMIUM names the browser, if it is not on the PATH.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import MarkdownIt from "markdown-it";
import { launchChromium } from "../test/support/chromium.js";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const [report = inProject("demo/sample-report.md"), picture = inProject("docs/comment.png")] = process.argv.slice(2);

const STYLE = `
  body { margin: 0; font: 14px/1.5 -apple-system, "Segoe UI", "Noto Sans", Helvetica, Arial, sans-serif; color: #1f2328 }
  main { width: 820px; padding: 12px; background: #fff }
  article { border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden }
  header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e }
  header b { color: #1f2328 }
  section { padding: 16px 16px 0 }
  section p, details, pre, table, section > ul { margin: 0 0 16px }
  details[open] > summary { margin-bottom: 12px }
  code { font: 85% ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; padding: .2em .4em;
    background: #818b981f; border-radius: 6px }
  pre { padding: 16px; background: #f6f8fa; border-radius: 6px; overflow: auto }
  pre code { padding: 0; background: none }
  table { border-collapse: collapse }
  th, td { padding: 6px 13px; border: 1px solid #d1d9e0 }
  a { color: #0969da }
  footer { padding: 12px 16px 0; color: #59636e }
  .pill { padding: 1px 8px; border: 1px solid #d1d9e0; border-radius: 2em; font-size: 12px; font-weight: 500 }
  footer .pill { background: #ffebe9; border-color: #ffcecb; color: #a40e26 }`;

const analysis = execFileSync(process.execPath, [inProject("dist/cli/main.js"), "analyze", "--json", report]);
const { labels, comment } = JSON.parse(analysis);
if (!comment) throw new Error(`${report} is not a crash report, so it gets no comment`);

// GitHub keeps the line breaks of a comment.
const markdown = new MarkdownIt({ html: true, linkify: true, breaks: true });
const pills = labels.map((label) => `<span class="pill">${markdown.utils.escapeHtml(label)}</span>`).join(" ");
const html = `<!doctype html><style>${STYLE}</style><main>
  <article>
    <header><b>crash-triage</b> <span class="pill">bot</span> commented</header>
    <section>${markdown.render(comment)}</section>
  </article>
  <footer>crash-triage added ${pills}</footer>
</main>`;

const browser = await launchChromium();
try {
  const page = await browser.newPage({ deviceScaleFactor: 2 });
  await page.setContent(html);
  await page.locator("main").screenshot({ path: picture });
} finally {
  await browser.close();
}
console.log(`Wrote ${picture}`);
