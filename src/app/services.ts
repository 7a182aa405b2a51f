import type { Logger } from "pino";
import type { AppAuth } from "../github/app-auth.js";
import type { Queue } from "../store/queue.js";
import type { Store } from "../store/store.js";
import type { Metrics } from "./metrics.js";
import type { RulesCache } from "./rules-cache.js";
import type { Settings } from "./settings.js";
import type { Task } from "./tasks.js";

/** What the webhook handlers and the jobs of one process share. */
export interface Services {
  settings: Settings;
  log: Logger;
  metrics: Metrics;
  github: AppAuth;
  store: Store;
  queue: Queue<Task>;
  rules: RulesCache;
}
