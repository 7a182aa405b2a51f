import type { Clues } from "./clues.js";

type Setting = Clues["settings"][number];

/** What output and commands show, and what people say. A mere word in a log, such as "server", shows nothing. */
const SIGNS: [Setting, shown: RegExp, told: RegExp][] = [
  [
    "notebook",
    /ipykernel|<ipython-input|KernelRestarter|DeadKernelError/,
    /\b(?:jupyter|kernel (?:died|dies|restart\w*|has died)|(?:colab|notebook|kaggle)\b[^.\n]{0,30}\b(?:crash|restart|die))/i,
  ],
  [
    "server",
    /vllm serve|api_server|launch_server|llama-server(?! --version)|ollama serve|tritonserver|tensorflow_model_server|[Uu]vicorn|gunicorn/,
    /\b(?:the|my|our) server (?:process )?(?:crash|die|segfault|abort)/i,
  ],
  [
    "workers",
    /DataLoader worker|num_workers ?= ?[1-9]|multiprocessing[./](?:[Pp]ool|[Pp]rocess|spawn)|ProcessPoolExecutor|VllmWorker|RayWorker|EngineCore/,
    /\b(?:worker|child|forked) process|\bmultiprocessing\b/i,
  ],
  [
    "distributed",
    /torchrun|distributed\.(?:launch|run|elastic)|mpirun|mpiexec|horovodrun|ProcessGroupNCCL|DistributedDataParallel|MirroredStrategy|tensor[-_]parallel[-_]size[ =](?:[2-9]|1\d)|\B-tp[ =][2-9]/,
    /\b(?:multi[- ]?(?:gpu|node)|ddp|fsdp|distributed training)\b/i,
  ],
  [
    "threads",
    /threading\.Thread\(|ThreadPoolExecutor\(|Threads\.@(?:threads|spawn)|std::thread \w/,
    /\bmulti-?thread|\b(?:multiple|several|many|two) (?:\w+ )?threads|\bthread[- ]?(?:safe|pool)/i,
  ],
  [
    "container",
    /docker (?:run|exec|compose)|docker-compose|podman run|kubectl |\broot@[\da-f]{12}\b/,
    /\b(?:in|inside|within|using|with|on|from) (?:an? |the |my |our )?(?:[\w-]+ )?(?:docker|container|kubernetes|k8s|pod)\b|\bdocker (?:image|container)/i,
  ],
  ["wsl", /microsoft-standard|\/usr\/lib\/wsl\//, /\bwsl ?2?\b|subsystem for linux/i],
];

/** How the crashing program runs. */
export function settingsIn(text: string, prose: string): Setting[] {
  return SIGNS.filter(([, shown, told]) => shown.test(text) || told.test(prose)).map(([setting]) => setting);
}
