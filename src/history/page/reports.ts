import { dayOf } from "../../basics/figures.js";
import { type Html, html, isWebAddress } from "../../basics/html.js";
import { oneLine } from "../../basics/printable.js";
import type { ReplayedCrash } from "../replay.js";
import { commentHtml } from "./comment.js";

const MAX_TITLE_LENGTH = 256;
const BACKTRACE_NAMES = { native: "native backtrace", python: "Python stack only" };

export function reportSection(crashes: ReplayedCrash[], namesRepositories: boolean): Html {
  return html`<section id="reports">
    <h2>Crash reports</h2>
    <p class="note">Newest first. Open one for the comment it would have got.</p>
    <div class="search">
      <input type="search" id="search" aria-label="Search the crash reports" autocomplete="off" spellcheck="false"
        placeholder="Search titles, frames, messages, versions">
      <button type="button" class="action" id="filter" title="Remove this filter" hidden></button>
      <output id="found" for="search"></output>
    </div>
    <div class="rows" id="list">${crashes.map((crash) => () => reportRow(crash, namesRepositories))}</div>
    <p><button type="button" class="action" id="more" hidden>Show more</button></p>
  </section>`;
}

function reportRow(report: ReplayedCrash, namesRepository: boolean): Html {
  const { repository, number, title, state, createdAt, crash, backtrace, matches, similar } = report;
  const facts = [
    namesRepository && repository,
    createdAt && dayOf(createdAt),
    state,
    crash.kind === "other" ? crash.signal : crash.kind,
    backtrace ? BACKTRACE_NAMES[backtrace] : "no backtrace",
    similar[0] && `like #${similar[0].number}`,
  ];
  return html`<details data-words="${hiddenWords(report)}">
    <summary class="row">
      <span class="number">${number !== null && `#${number}`}</span>
      <span><bdi class="title">${oneLine(title, MAX_TITLE_LENGTH) || "(no title)"}</bdi>
        <small>${facts.filter(Boolean).join(" · ")}
          ${matches.map(({ id, confidence }) => html` <span class="tag ${confidence}">${id} (${confidence})</span>`)}</small>
      </span>
    </summary>
    <template>${outcome(report)}</template>
  </details>`;
}

/** What a row is found by, beyond what it shows. */
function hiddenWords({ fingerprint, packages, crash, labels }: ReplayedCrash): string {
  const versions = Object.entries(packages).flat();
  const words = [
    ...(fingerprint?.frames ?? []),
    ...(fingerprint?.python ?? []),
    fingerprint?.message?.text,
    ...versions,
    crash.signal,
    ...labels,
  ];
  return words.filter(Boolean).join(" ");
}

function outcome({ url, labels, comment }: ReplayedCrash): Html {
  const link = url && isWebAddress(url) && html`<a href="${url}" target="_blank" rel="noreferrer">Open the issue</a>`;
  return html`<div class="inside">
    <p class="outcome"><span>${labels.map((label) => html`<span class="tag">${label}</span> `)}</span> ${link}</p>
    ${comment ? html`<div class="comment">${commentHtml(comment)}</div>` : html`<p class="note">No comment.</p>`}
  </div>`;
}
