import { packageName } from "../../versions.js";
import { type Finding, found, type Source } from "../finding.js";
import { knownKey } from "../known-packages.js";
import { readField } from "../labels.js";
import type { Page } from "../page.js";
import { versionIn } from "../version-text.js";

const ON_PHONE = /\b(?:android|ios|iphone|ipad)\b/i;
const BUILDING = /build|compil|convert|bazel|link/i;

/** Issue forms, templates, tables and lists of labelled values. */
export const forms: Source = (page, project) => {
  const answers = page.fields.flatMap((field) => readField(field, "form"));
  return [...withoutBuildHost(answers, page), ...frameworkVersion(page), ...projectVersion(page, project)];
};

/** Where an app crashes on a phone, the form's operating system is the one that built it. */
function withoutBuildHost(answers: Finding[], { lines: [title = ""] }: Page): Finding[] {
  const isPhone = ({ key, value }: Finding) => key === "os" && ON_PHONE.test(value);
  const runsOnPhone = !BUILDING.test(title) && (ON_PHONE.test(title) || answers.some(isPhone));
  return runsOnPhone ? answers.filter((answer) => answer.key !== "os" || isPhone(answer)) : answers;
}

/** Horovod asks for the framework in one field and for its version in the next. */
function frameworkVersion({ fields }: Page): Finding[] {
  const answer = (label: string) => fields.find((field) => field.label === label)?.value ?? "";
  const chosen = answer("framework").replace(/\(TensorFlow, Keras, PyTorch, MXNet\)/, "");
  const key = chosen
    .split(/[\s,/()]+/)
    .map(knownKey)
    .find(Boolean);
  return key ? found("form", key, versionIn(key, answer("framework version"))) : [];
}

/** A project that we do not know still asks for its version by the repository's name. */
export function ownVersion({ fields }: Page, repository: string | null): Finding[] {
  const name = repository?.split("/")[1]?.toLowerCase();
  if (!name || knownKey(name)) return [];
  const field = fields.find(({ label }) => label === `${name} version`);
  return field ? found("form", packageName(name), versionIn(name, field.value)) : [];
}

/** A field that is only called "Version" asks for the repository's own. */
function projectVersion({ fields, lines }: Page, project: string | null): Finding[] {
  const field = fields.find(({ label, line }) => label === "version" && lines[line]?.startsWith("#"));
  return project && field ? found("form", project, versionIn(project, field.value)) : [];
}
