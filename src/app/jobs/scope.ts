import type { Api, Repository } from "../../github/api.js";
import type { Installation } from "../../store/installations.js";
import type { WatchedRepository } from "../../store/repositories.js";
import type { Services } from "../services.js";

/** What a job in one repository works with. */
export interface Scope extends Services {
  api: Api;
  installation: Installation;
  repository: Repository;
  watched: WatchedRepository;
}
