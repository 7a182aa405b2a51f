/**
 * Raise this when a thread can get another fingerprint, or stop being a crash. After the upgrade the App reads its
 * stored threads again, which costs no call to GitHub. `test/store/reader-version.test.ts` notices most such changes.
 */
export const READER_VERSION = 12;

/**
 * Raise this only when the stored threads are not enough: the reader finds many crashes that it used to miss, or needs
 * a field that was not stored. After the upgrade the App lists every tracker again, at a cost in API quota.
 */
export const LISTING_VERSION = 1;
