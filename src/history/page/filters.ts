import { type Html, html } from "../../basics/html.js";
import type { ReplayedCrash, ReplayedIssue } from "../replay.js";

/** The page's crash list, and the controls that narrow it to some of its rows. */
export class Filters {
  /** Newest first, as they are listed. */
  readonly rows: ReplayedCrash[];
  readonly #rowOf: Map<ReplayedIssue, number>;

  constructor(crashes: ReplayedCrash[]) {
    const timeOf = ({ createdAt }: ReplayedCrash) => Date.parse(createdAt ?? "") || 0;
    this.rows = crashes.toReversed().sort((a, b) => timeOf(b) - timeOf(a));
    this.#rowOf = new Map(this.rows.map((crash, row) => [crash, row]));
  }

  crashesAmong(issues: ReplayedIssue[]): ReplayedCrash[] {
    return issues.flatMap((issue) => this.rows[this.#rowOf.get(issue) ?? -1] ?? []);
  }

  /** The attributes that make a button show only these crashes, under this name. */
  showing(name: string, crashes: ReplayedCrash[]): Html {
    const rows = crashes.map((crash) => this.#rowOf.get(crash)).join(" ");
    return html`type="button" data-filter="${name}" data-rows="${rows}"${crashes.length === 0 && html` disabled`}`;
  }
}
