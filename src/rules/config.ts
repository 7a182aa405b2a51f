export type LabelRole = "crash" | "known" | "needs_backtrace" | "regression";

export interface Config {
  mode: "comment" | "label" | "shadow";
  ecosystem: string;
  labels: Record<LabelRole, string | false>;
  create_labels: boolean;
  skip_labels: string[];
  disable_signatures: string[];
}

export const DEFAULT_CONFIG: Config = {
  mode: "comment",
  ecosystem: "auto",
  labels: {
    crash: "crash",
    known: "known crash",
    needs_backtrace: "needs backtrace",
    regression: "possible regression",
  },
  create_labels: true,
  skip_labels: [],
  disable_signatures: [],
};
