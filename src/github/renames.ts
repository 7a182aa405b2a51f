import { type Api, type Repository, type RepositoryJson, repositoryOf } from "./api.js";
import { MOVED, unless } from "./errors.js";

/** False once the name leads elsewhere, or to another repository. */
export async function stillNamed(api: Api, { id, name }: Repository): Promise<boolean> {
  return (await unless([...MOVED, 404], api<RepositoryJson>("GET", `/repos/${name}`)))?.data.id === id;
}

export async function currentRepository(api: Api, id: number): Promise<Repository> {
  return repositoryOf((await api<RepositoryJson>("GET", `/repositories/${id}`)).data);
}
