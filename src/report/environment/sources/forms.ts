import { type Finding, found, type Source } from "../finding.js";
import { knownKey } from "../known-packages.js";
import { readField } from "../labels.js";
import type { Page } from "../page.js";
import { versionIn } from "../version-text.js";

/** Issue forms, templates, tables and lists of labelled values. */
export const forms: Source = (page, project) => {
  // The phone comes first, since the system given beside it is the one that built the app.
  const fields = page.fields.toSorted(
    (a, b) => Number(b.label.startsWith("mobile")) - Number(a.label.startsWith("mobile")),
  );
  return [
    ...fields.flatMap((field) => readField(field, "form")),
    ...frameworkVersion(page),
    ...projectVersion(page, project),
  ];
};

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

/** A field that is only called "Version" asks for the repository's own. */
function projectVersion({ fields, lines }: Page, project: string | null): Finding[] {
  const field = fields.find(({ label, line }) => label === "version" && lines[line]?.startsWith("#"));
  return project && field ? found("form", project, versionIn(project, field.value)) : [];
}
