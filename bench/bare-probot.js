// The server suite's baseline: Probot with a handler that does nothing.
import { createServer } from "node:http";
import { Probot } from "probot";

const { APP_ID, PRIVATE_KEY, WEBHOOK_SECRET, GITHUB_API_URL } = process.env;
const probot = new Probot({ appId: APP_ID, privateKey: PRIVATE_KEY, secret: WEBHOOK_SECRET, baseUrl: GITHUB_API_URL });
probot.on("issues", () => {});
const server = createServer({ keepAliveTimeout: 0 }, await probot.getNodeMiddleware()).listen(0, "127.0.0.1", () => {
  console.log(JSON.stringify({ msg: "listening", url: `http://127.0.0.1:${server.address().port}` }));
});
