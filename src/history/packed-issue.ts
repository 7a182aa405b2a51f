import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { PastIssue } from "../issues/past-issue.js";

/** An issue in little room, to be read again later. The database holds these, so the format must stay readable. */
export function packIssue(issue: PastIssue): Buffer {
  return deflateRawSync(JSON.stringify(issue));
}

export function unpackIssue(packed: Uint8Array): PastIssue {
  return JSON.parse(inflateRawSync(packed).toString());
}
