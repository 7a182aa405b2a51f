const HIDDEN = "<redacted>";

const SEPARATOR = String.raw`[\\/]{1,4}`;
/** A Windows account's name may hold spaces; it does only where the path goes on after it. */
const WINDOWS_ACCOUNT = String.raw`(?:[^\\/:*?"<>|\n]{1,64}(?=[\\/])|[^\\/\s:*?"'<>|\x60]+)`;
const UNIX_ACCOUNT = String.raw`[^/\s:"'\x60<>|(),;]+`;

const HOME_DIRECTORY = new RegExp(
  [
    // Windows, also as WSL, Cygwin and Git Bash mount it
    String.raw`(?:\b[A-Za-z]:|(?:/mnt|/cygdrive)?/[a-z](?=/))${SEPARATOR}(?:[Uu]sers|Documents and Settings)${SEPARATOR}${WINDOWS_ACCOUNT}`,
    // Linux and macOS, and clusters that mount homes below something else
    String.raw`(?<![\w.:/~-])(?:/[\w.-]{1,40}){0,3}/(?:home\d?|homes|[Uu]sers)/${UNIX_ACCOUNT}`,
    `(?<=file://|:|-[IL])/(?:home|Users)/${UNIX_ACCOUNT}`,
    String.raw`(?<![\w./~-])/root(?=/)`,
  ].join("|"),
  "g",
);

const SECRET_NAME = `(?:token|secret|passw(?:or)?d|pwd|credentials?|(?:api|access|secret|private|license)[_-]?key)`;
/** `--max-token 5` and `eos_token=2` are settings, and `$TOKEN` only names a secret. */
const NOT_A_SECRET = String.raw`(?<=token\W{1,4})\d{1,6}\b|(?:true|false|none|null)\b|[$<=-]`;
const SECRET_VALUE = String.raw`(?!${NOT_A_SECRET})(?:(?<=["'])[^"'\n]{1,500}(?=["'])|[^\s"'&,;)]+)`;

/** Each pattern's first group, where it has one, is kept. */
const SECRETS = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/g,
  // Tokens known by their prefix: GitHub, GitLab, Hugging Face, model APIs, NVIDIA, PyPI, npm, Slack, AWS, Google
  /\b(?:gh[pousr]_|github_pat_|glpat-|sk-|nvapi-|pypi-|xox[abprs]-|AIza)[\w-]{20,}|\b(?:hf|npm)_[A-Za-z\d]{30,}|\bA[KS]IA[A-Z\d]{16}\b/g,
  // JSON Web Tokens
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(:\/\/)[^\s/@]{1,300}(?=@)/g,
  /(\b(?:Bearer|Authorization: (?:Basic|token)) )[\w.~+/=-]{8,}/gi,
  /([?&](?:sig|signature|x-amz-signature|x-goog-signature|key)=)[^\s&"']+/gi,
  new RegExp(`(${SECRET_NAME}["']?(?: ?= ?["']?|: ?["']))${SECRET_VALUE}`, "gi"),
  // After a colon without quotes, a plain word is more often prose: "invalid token: missing".
  new RegExp(String.raw`(${SECRET_NAME}: )(?=\S{0,200}[\d_+/=!@#%-])${SECRET_VALUE}`, "gi"),
  /(\b(?:password|passwd): )(?!<)\S+/gi,
  /(\bCookie: )[\w-]{1,80}=[^"'\n]*/gi,
  new RegExp(`(--(?:[a-z]{1,20}[_-]){0,3}${SECRET_NAME} ["']?)${SECRET_VALUE}`, "gi"),
];

/** Removes home directories and secrets from report text that we are about to repeat. */
export function redact(text: string): string {
  const hide = (_secret: string, kept: unknown) => (typeof kept === "string" ? kept : "") + HIDDEN;
  return SECRETS.reduce((rest, secret) => rest.replace(secret, hide), text).replace(HOME_DIRECTORY, "~");
}
