import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import type { PastIssue } from "../issues/past-issue.js";

/** An issue in little room, to be read again later. The database holds these, so the format must stay readable. */
export function packIssue(issue: PastIssue): Buffer {
  // Copied, because zlib returns a view of a much larger buffer.
  return Buffer.from(deflateRawSync(JSON.stringify(issue), { level: constants.Z_BEST_SPEED }));
}

export function unpackIssue(packed: Uint8Array): PastIssue {
  return JSON.parse(inflateRawSync(packed).toString());
}
