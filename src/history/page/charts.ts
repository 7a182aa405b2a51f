import { counted, figure, percent } from "../../basics/figures.js";
import { groupBy } from "../../basics/group-by.js";
import { type Html, html } from "../../basics/html.js";
import { type Bucket, byPeriod } from "../periods.js";
import { byRelease, mainPackage } from "../releases.js";
import type { ReplayedCrash, ReplayedIssue } from "../replay.js";
import { type Rate, standsOut } from "../stands-out.js";
import type { Filters } from "./filters.js";

interface Column {
  label: string;
  /** How the list's filter and the tooltip call it. */
  name: string;
  crashes: ReplayedCrash[];
  rate: Rate;
  flagged?: boolean;
}

/** The tallest bar leaves room above it for its count. */
const FULL_HEIGHT_PERCENT = 88;

export function timeSection(issues: ReplayedIssue[], filters: Filters): Html | null {
  const periods = byPeriod(issues);
  if (!periods) return null;
  const columns = periods.buckets.map((bucket) => columnOf(bucket, bucket.label, filters));
  const missing = filters.rows.length - columns.reduce((sum, { crashes }) => sum + crashes.length, 0);
  const gap = missing > 0 && `, leaving out ${figure(missing)} whose date is not in the export`;
  return html`<section id="time">
    <h2>Crashes over time</h2>
    <p class="note">Crash reports per ${periods.unit}${gap}. Select a bar to list its reports.</p>
    ${chart(columns, filters)}
  </section>`;
}

/** One chart for each repository, since each has its own releases. */
export function versionSections(issues: ReplayedIssue[], filters: Filters): Html[] {
  return [...groupBy(issues, ({ repository }) => repository).values()].flatMap((ofRepository) => {
    const name = mainPackage(ofRepository);
    const buckets = name ? byRelease(ofRepository, name) : [];
    const columns = buckets.map((bucket) => columnOf(bucket, `${name} ${bucket.label}`, filters));
    const total = (part: keyof Rate) => columns.reduce((sum, { rate }) => sum + rate[part], 0);
    const all = { crashes: total("crashes"), issues: total("issues") };
    if (all.crashes === 0) return [];
    for (const column of columns) column.flagged = standsOut(column.rate, all);
    return html`<section class="versions">
      <h2>Crashes by ${name} version</h2>
      <p class="note">${figure(all.crashes)} of ${counted(filters.crashesAmong(ofRepository).length, "crash report")}
        name one of these versions. ${verdict(columns, all)}</p>
      ${chart(columns, filters)}
    </section>`;
  });
}

function verdict(columns: Column[], all: Rate): Html {
  const usual = `Of all issues on them, ${percent(all.crashes, all.issues)} are crashes`;
  const flagged = columns.filter((column) => column.flagged);
  if (flagged.length === 0) return html`${usual}, and no version stands out from that.`;
  const findings = flagged.map(
    ({ label, rate }, index) =>
      html`${index > 0 && ", "}<strong class="flagged">${percent(rate.crashes, rate.issues)} on ${label}</strong>
        (${rate.crashes} of ${rate.issues})`,
  );
  return html`${usual}, but ${findings}.`;
}

function columnOf({ label, issues }: Bucket, name: string, filters: Filters): Column {
  const crashes = filters.crashesAmong(issues);
  return { label, name, crashes, rate: { crashes: crashes.length, issues: issues.length } };
}

function chart(columns: Column[], filters: Filters): Html {
  const tallest = Math.max(1, ...columns.map(({ crashes }) => crashes.length));
  return html`<div class="chart"><div class="columns">${columns.map((column) => bar(column, tallest, filters))}</div></div>
    <p class="legend"><span class="key strong">with a native backtrace</span> <span class="key weak">without</span></p>`;
}

/** Drawn in SVG, whose sizes are attributes: the page's security policy forbids inline styles. */
function bar({ label, name, crashes, rate, flagged }: Column, tallest: number, filters: Filters): Html {
  const traced = crashes.filter(({ backtrace }) => backtrace === "native").length;
  const heightOf = (count: number) => (FULL_HEIGHT_PERCENT * count) / tallest;
  const topOf = (count: number) => `${(100 - heightOf(count)).toFixed(1)}%`;
  const block = (tone: string, count: number) =>
    html`<rect class="${tone}" x="12%" width="76%" y="${topOf(count)}" height="${heightOf(count).toFixed(1)}%"/>`;
  const found = `${counted(rate.crashes, "crash", "crashes")} in ${counted(rate.issues, "issue")}`;
  const description = `${name}: ${found}, ${traced} with a native backtrace`;
  return html`<button class="column${flagged && " flagged"}" ${filters.showing(name, crashes)}
      title="${description}" aria-label="${description}">
    <svg aria-hidden="true">${block("weak", crashes.length)}${block("strong", traced)}
      <text x="50%" y="${topOf(crashes.length)}" dy="-5">${crashes.length || ""}</text></svg>
    <span>${label}</span>
  </button>`;
}
