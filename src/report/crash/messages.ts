const FATAL = /(?:Check failed|what\(\):|terminate called|GGML_ASSERT|CUDA error|Fatal Python error|free\(\): ).*/g;

/** The lines in which a program says why it dies, the cause first. */
export function fatalMessages(text: string): string[] {
  return [...new Set(text.match(FATAL))];
}
