// Signed webhooks, and the settings of a server that accepts them.
import { createHmac, generateKeyPairSync, randomUUID } from "node:crypto";

const WEBHOOK_SECRET = "a-secret-for-tests";

const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

export function serverEnvironment(apiUrl, databaseUrl) {
  return {
    APP_ID: "1",
    PRIVATE_KEY: privateKey.export({ type: "pkcs1", format: "pem" }),
    WEBHOOK_SECRET,
    HOST: "127.0.0.1",
    PORT: "0",
    GITHUB_API_URL: apiUrl,
    DATABASE_URL: databaseUrl,
    WRITE_INTERVAL_MS: "0",
  };
}

export function signed(event, payload, { id = randomUUID(), secret = WEBHOOK_SECRET } = {}) {
  const body = JSON.stringify(payload);
  const headers = {
    "content-type": "application/json",
    "x-github-event": event,
    "x-github-delivery": id,
    "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
  };
  return { method: "POST", headers, body };
}

/** Returns the status that the server answered. */
export async function deliver(serverUrl, event, payload, options) {
  const response = await fetch(`${serverUrl}/api/github/webhooks`, signed(event, payload, options));
  await response.arrayBuffer();
  return response.status;
}

export function repositoryPayload(repository, fields) {
  return JSON.parse(JSON.stringify({ repository, installation: { id: repository.installationId }, ...fields }));
}

/** The payload of an `issues` or `issue_comment` event, as things stand now. */
export function issuePayload(action, issue, fields = {}) {
  return repositoryPayload(issue.repository, { action, issue, sender: fields.comment?.user ?? issue.user, ...fields });
}
