import { found, type Source } from "../finding.js";
import { gpusIn } from "../gpus.js";
import { architectureIn, macosVersionIn, systemIn } from "../systems.js";

/** A driver's version is recognisable without its name where it follows the card's. */
const DRIVER_AFTER_GPU = /^\W{0,3}(?:\(\w+\) )?([3-6]\d\d\.\d{2,3}(?:\.\d\d)?)\b(?! ?[MG])/;
const ELSEWHERE = /\b(?:works?|worked|fine|ok|no (?:issue|problem)s?)\b/i;

/** What people say in their own words. A version said to work is not the one that they report on. */
export const prose: Source = ({ prose: said, claims }) => {
  const versions = [
    ...claims.filter(({ verdict }) => verdict === "fails"),
    ...claims.filter(({ verdict }) => !verdict),
  ];
  const words = [...said.filter((line) => !ELSEWHERE.test(line)), ...said.filter((line) => ELSEWHERE.test(line))];
  const all = words.join("\n");
  const gpus = gpusIn(all);
  const [gpu] = gpus;
  const afterGpu = gpu ? all.slice(all.indexOf(gpu) + gpu.length).slice(0, 40) : "";
  return [
    ...versions.flatMap(({ key, version }) => (key ? found("prose", key, version) : [])),
    ...found("prose", "os", /\bwsl/i.test(all) ? "linux" : systemIn(words.find((line) => systemIn(line)) ?? "")),
    ...found("prose", "arch", architectureIn(all)),
    ...found("prose", "macos", macosVersionIn(all)),
    ...found("prose", "gpu", ...gpus),
    ...found("prose", "driver", DRIVER_AFTER_GPU.exec(afterGpu)?.[1]),
  ];
};
