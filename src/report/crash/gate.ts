const CRASH_WORD =
  /seg.?fault|segmentation|sig[a-z]{3,4}\b|abort|core dump|illegal|terminat|fatal|assert|violation|check failed|bus error|signal|crash/i;

/** A cheap test on uncleaned text that holds wherever `detectCrash` could find a crash. */
export function mayBeCrash(rawText: string): boolean {
  return CRASH_WORD.test(rawText);
}
