import { Type } from "typebox";

const label = (description: string) =>
  Type.Optional(Type.Union([Type.String({ minLength: 1, maxLength: 50 }), Type.Literal(false)], { description }));
const names = (description: string) => Type.Optional(Type.Array(Type.String({ minLength: 1 }), { description }));

export const ConfigSchema = Type.Object(
  {
    mode: Type.Optional(
      Type.Enum(["comment", "label", "shadow"], { description: "Comment and label, only label, or write nothing." }),
    ),
    ecosystem: Type.Optional(Type.String({ description: "A playbook's id, or `auto` to choose one by the report." })),
    labels: Type.Optional(
      Type.Object(
        {
          crash: label("For every crash."),
          known: label("For a likely match."),
          needs_backtrace: label("Until a backtrace arrives."),
          regression: label("For a crash that an earlier version did not have."),
        },
        { additionalProperties: false, description: "Rename a label, or switch it off with `false`." },
      ),
    ),
    create_labels: Type.Optional(Type.Boolean({ description: "Whether to create labels that the repository lacks." })),
    skip_labels: names("Issues with one of these labels are left alone."),
    disable_signatures: names("Ids of signatures never to match."),
  },
  { additionalProperties: false, title: "crash-triage configuration" },
);
