export interface Signature {
  id: string;
  title: string;
  kind: "bug" | "class";
  affects?: { package: string; versions?: string; fixed_in?: string }[];
  cause?: string;
  workaround?: string;
  /** Markdown steps. */
  repro?: string[];
  /** False where the cause is the set-up, not a commit. */
  bisect?: false | { note?: string };
  /** The URL of the issue that tracks this crash. */
  tracking?: string;
  references?: string[];
  labels?: string[];
}
