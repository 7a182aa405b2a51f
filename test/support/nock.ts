import { afterAll, afterEach, beforeAll, expect } from "@jest/globals";
import nock from "nock";

/** No request leaves the process, and every expected one must be made. */
export function useNock() {
  beforeAll(() => nock.disableNetConnect());
  afterEach(() => {
    const pending = nock.pendingMocks();
    nock.abortPendingRequests();
    nock.cleanAll();
    expect(pending).toEqual([]);
  });
  afterAll(() => nock.restore());
}
