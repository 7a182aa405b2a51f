import type { Api } from "../api.js";
import { unless } from "../errors.js";

const BATCH = 100;
/** Up to this many files are simply fetched one by one. */
const FEW = 5;

type BlobJson = { text: string | null; isTruncated: boolean } | null;

/** The content of git blobs, by SHA. */
export async function fetchBlobs(api: Api, repository: string, shas: string[]): Promise<Map<string, Uint8Array>> {
  const blobs = new Map<string, Uint8Array>();
  for (let from = 0; shas.length > FEW && from < shas.length; from += BATCH) {
    const batch = shas.slice(from, from + BATCH);
    const found = await queryBlobs(api, repository, batch);
    if (!found) break;
    for (const [index, sha] of batch.entries()) {
      const blob = found[`b${index}`];
      if (typeof blob?.text === "string" && !blob.isTruncated) blobs.set(sha, Buffer.from(blob.text));
    }
  }
  // GraphQL has no text for a UTF-16 file.
  for (const sha of shas.filter((sha) => !blobs.has(sha))) {
    const { data } = await api<{ content: string }>("GET", `/repos/${repository}/git/blobs/${sha}`);
    blobs.set(sha, Buffer.from(data.content, "base64"));
  }
  return blobs;
}

/** A call a file would soon use up a workflow's 1,000 calls an hour. */
async function queryBlobs(api: Api, repository: string, shas: string[]): Promise<Record<string, BlobJson> | undefined> {
  const [owner, name] = repository.split("/");
  const fields = shas.map((sha, index) => `b${index}: object(oid: "${sha}") { ... on Blob { text isTruncated } }`);
  const query = `query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { ${fields.join(" ")} } }`;
  type Result = { data?: { repository?: Record<string, BlobJson> } };
  const answer = await unless([403, 404], api<Result>("POST", "/graphql", { query, variables: { owner, name } }));
  return answer?.data?.data?.repository;
}
