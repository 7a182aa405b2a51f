import { type EnvironmentValue, found } from "../environment.js";
import type { Field } from "../fields.js";
import { FRAMEWORKS, knownKey, numbersItsBuilds } from "../known-packages.js";
import { readField } from "../labels.js";
import type { SetupText, Source } from "../setup-text.js";
import { isPlatformVersion, versionIn } from "../version-text.js";

const ON_PHONE = /\b(?:android|ios|iphone|ipad)\b/i;
const BUILDING = /build|compil|convert|bazel|link/i;

/** Reports that a tool prints as labelled values, which are read like a form but trusted more. */
export const toolReports: Source = (setup) => answersOf(setup, "tool");

/** Issue forms, templates, tables and lists of labelled values. */
export const forms: Source = (setup) => [
  ...withoutBuildHost(answersOf(setup, "form"), setup.document.title),
  ...frameworkVersion(setup),
  ...ownVersion(setup),
  ...ownCommit(setup),
];

function answersOf({ fields, printed }: SetupText, origin: "tool" | "form"): EnvironmentValue[] {
  const answers: EnvironmentValue[] = [];
  for (const field of fields)
    if (printed.has(field.line) === (origin === "tool")) answers.push(...readField(field, origin));
  return answers;
}

/** Where an app crashes on a phone, the form's operating system is the one that built it. */
function withoutBuildHost(answers: EnvironmentValue[], title: string): EnvironmentValue[] {
  const isPhone = ({ key, value }: EnvironmentValue) => key === "os" && ON_PHONE.test(value);
  const runsOnPhone = !BUILDING.test(title) && (ON_PHONE.test(title) || answers.some(isPhone));
  return runsOnPhone ? answers.filter((answer) => answer.key !== "os" || isPhone(answer)) : answers;
}

/** Horovod asks for the framework in one field and for its version in the next. */
function frameworkVersion({ fields }: SetupText): EnvironmentValue[] {
  const labelled = (label: string) => fields.find((field) => field.label === label);
  const key = labelled("framework")
    ?.value.replace(/\(TensorFlow, Keras, PyTorch, MXNet\)/, "")
    .split(/[\s,/()]+/)
    .map(knownKey)
    .find(Boolean);
  return versionAnswered(key, labelled("framework version"), "the chosen framework's version");
}

/** A form asks for the repository's own version by its name, or as plain "Version". */
function ownVersion(setup: SetupText): EnvironmentValue[] {
  const { document, project, repositoryName } = setup;
  const fields = setup.fields.filter(({ label }) => label.includes("version"));
  const named = !project && fields.find(({ label }) => label.replace(/[_ ]/g, "-") === `${repositoryName}-version`);
  if (named) return versionAnswered(repositoryName, named, "the repository's version");
  const bare = fields.filter(
    ({ label, line }) => BARE_VERSION.test(label) && !line.fenced && line.text.includes("Version"),
  );
  return bare.flatMap((field) => {
    // "Versions" asks for the whole set-up, so only a lone number is the project's.
    if (field.label === "versions" && !LONE_VERSION.test(field.value)) return [];
    const values = versionAnswered(project ?? ownerOfBare(field, setup), field, "a bare Version field");
    if (field.line.text.startsWith("#")) return values;
    // A label in a list may go on about the line above it, as in `OS:` and `Version:`, so anything else outweighs it.
    const above = field.line.gap > 0 ? undefined : document.lines[field.line.index - 1];
    const isAlone = above?.kind !== "field" && !above?.text.includes("Python") && bare.length === 1;
    return isAlone ? values.map((value) => ({ ...value, origin: "path" as const })) : [];
  });
}

const BARE_VERSION = /^(?:name and )?versions?$/;
const LONE_VERSION = /^v?\d\S*$/;
const COMMIT_LABEL = /(?:^|(\S+)[ -])(?:git )?commit(?:[ -](?:hash|id))?$/;
const VERSION_LABEL = /^(?:name and |(\S+) )?version$/;
/** A hash that opens an answer, or follows a word that says what it is. */
const COMMIT = /(?:^\W?|\b(?:commit|rev|revision|sha)[ :(]{1,3})(?=\d*[a-f])(?=[a-f]*\d)([\da-f]{7,40})(?![\da-z])/i;

/** Whoever builds from source gives a commit, where the form asks for one or for the project's version. */
function ownCommit({ fields, project }: SetupText): EnvironmentValue[] {
  // A build file pins its dependencies with `commit = "…"`.
  const hashes = fields.filter(({ value, line }) => !line.fenced && COMMIT.test(value) && !line.text.includes(" = "));
  return hashes.flatMap(({ label, value, line }) => {
    const asked = COMMIT_LABEL.exec(label) ?? VERSION_LABEL.exec(label);
    const owner = asked?.[1] ?? "the";
    const isOwn = asked && (owner === "the" || knownKey(owner) === project);
    return found({ origin: "form", rule: "the project's commit", line }, "commit", isOwn && COMMIT.exec(value)?.[1]);
  });
}

/** Whose version a bare "Version" is in a repository that we do not know: the repository's, or a package's in the text. */
function ownerOfBare({ value, label }: Field, { claims, repositoryName }: SetupText): string | null | undefined {
  if (label !== "version") return FRAMEWORKS.find(numbersItsBuilds);
  const series = /\d+(?=\.)/.exec(value)?.[0];
  const spokenOf = claims.find(
    ({ key, version }) => key && !isPlatformVersion(key) && version.startsWith(`${series}.`),
  );
  return repositoryName ?? spokenOf?.key;
}

function versionAnswered(key: string | null | undefined, field: Field | undefined, rule: string): EnvironmentValue[] {
  return key && field ? found({ origin: "form", rule, line: field.line }, key, versionIn(key, field.value)) : [];
}
