// Hides secrets and people in report text that we repeat.
import { anyOf, pattern } from "./patterns.js";

export const REDACTED = "<redacted>";

const SEPARATOR = /[\\/]{1,4}/;
/** A Windows account's name may hold spaces; it does only where the path goes on after it. */
const WINDOWS_ACCOUNT = /[^\\/:*?"<>|\n]{1,64}(?=[\\/])|[^\\/\s:*?"'<>|`]+/;
const UNIX_ACCOUNT = /[^/\s:"'`<>|(),;]+/;
/** A drive's letter, also as WSL, Cygwin and Git Bash mount it. */
const DRIVE = /\b[A-Za-z]:|(?:\/mnt|\/cygdrive)?\/[a-z](?=\/)/;
const PATH_START = /(?<![\w.:/~-])|(?<=:)(?!\/\/)|(?<=file:\/\/|-[IL])/;
/** Clusters mount homes below something else, and some group them by domain. */
const UNIX_HOMES = /(?:\/[\w.-]{1,40}){0,3}\/(?:home\d?|homes|[Uu]sers)(?:\/[\w-]{1,40}\.(?:com|org|net|edu|local))?/;

/** An account's home directory, anywhere in a text. */
export const HOME_DIRECTORY = anyOf(
  [
    pattern()`${DRIVE}${SEPARATOR}(?:[Uu]sers|Documents and Settings)${SEPARATOR}${WINDOWS_ACCOUNT}`,
    pattern()`${PATH_START}${UNIX_HOMES}/${UNIX_ACCOUNT}`,
    /(?<![\w./~-])\/root(?=\/)/,
  ],
  "g",
);
/** Every `HOME_DIRECTORY` holds one of these, which are much quicker to look for. */
const MAY_HOLD_HOME = /[\\/](?:home|[Uu]sers|Documents and|root)/;

const SECRET_NAME = /token|secret|passw(?:or)?d|pwd|credentials?|(?:api|access|account|secret|private|license)[_-]?key/;
/** These words name a secret in an option or a variable, but mean other things in a sentence. */
const SECRET_LAST_WORD = /(?<![a-z])(?:key|auth|pass|passphrase|pw|pat|hft)/;
/** `--max-token 5` and `eos_token=2` are settings, and `$TOKEN` only names a secret. */
const NOT_A_SECRET = /(?<=token\W{1,4})\d{1,6}\b|(?:true|false|none|null)\b|[$<=-]/;
const SECRET_VALUE = pattern()`(?!${NOT_A_SECRET})(?:(?<=["'])[^"'\n]{1,500}(?=["'])|[^\s"'&,;)]+)`;
/** Sixteen or more letters and digits in a row, with some of each, are no word. An address starts with `0x`. */
const RANDOM_RUN = /(?<![a-z\d])(?=[a-z]{0,99}\d)(?=\d{0,99}[a-z])(?!0x)[a-z\d]{16,}/;
const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/;

/** What each pattern matches is hidden, except for its first group. */
export const SECRETS: Record<string, RegExp> = {
  "private key": /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/g,
  "GitHub token": /\b(?:gh[pousr]_|github_pat_)(?=[\w.-]{20})[\w-]+(?:\.[\w-]+)*/g,
  "token with a service's prefix": /\b(?:glpat-|sk-|nvapi-|pypi-|xox[abprs]-|AIza)[\w-]{20,}|\bA[KS]IA[A-Z\d]{16}\b/g,
  "token with a short prefix": /\b(?:hf|npm|gsk|r8|xai|pplx|[sr]k_live)[_-][A-Za-z\d]{24,}/g,
  "JSON Web Token": /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  // A password may itself hold `@` or `/`. A port is no password.
  "password in an address": /(:\/\/)[^\s/@:]{0,100}:(?!\d{1,5}\/)\S{1,200}(?=@)/g,
  "user in an address": /(:\/\/)[^\s/@]{1,300}(?=@)/g,
  "signed address": /([?&](?:sig|signature|x-amz-signature|x-goog-signature|key)=)[^\s&"']+/gi,
  authorization: /(\b(?:Bearer|Authorization: (?:Basic|token)) )[\w.~+/=-]{8,}/gi,
  cookie: /(\bCookie: )[\w-]{1,80}=[^"'\n]*/gi,
  assignment: pattern("gi")`(${SECRET_NAME}["']?(?: ?= ?["']?|: ?["']))${SECRET_VALUE}`,
  "qualified assignment": pattern("gi")`([_.-]${SECRET_LAST_WORD}=["']?)${SECRET_VALUE}`,
  // After a colon without quotes, a plain word is more often prose: "invalid token: missing".
  "name and colon": pattern("gi")`(${SECRET_NAME}: )(?=\S{0,200}[\d_+/=!@#%-])${SECRET_VALUE}`,
  "password and colon": /(\b(?:password|passwd): )(?!<)\S+/gi,
  option: pattern("gi")`((?<!\S)--?[\w.-]{0,60}(?:${SECRET_NAME}|${SECRET_LAST_WORD}) ["']?)${SECRET_VALUE}`,
  "random text after a secret's name": pattern(
    "gi",
  )`((?:${SECRET_NAME}|\bkey|\bauth\w*)\b[^\n/\\]{0,24}?[\s:='"\x60(])[\w.+=-]{0,40}?${anyOf([RANDOM_RUN, UUID])}[\w+/=-]*`,
  // Not `user@host:path`, and not a symbol's version or a model's revision, which end in no top-level domain.
  "e-mail address": /(?<![\w.+>/\\-])[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,24}\b(?!:\S)/gi,
  "account's scratch directory": /((?<![\w.-])\/scratch\d?\/)[^/\s:"'`<>|(),;]+/g,
};

/** Every match of `SECRETS` holds one of these, so a new kind needs its part here, as a test checks. Few texts hold any. */
export const MAY_HOLD_SECRET = anyOf(
  [
    /gh[pousr]_|github_pat_|glpat-|sk-|nvapi-|pypi-|xox[abprs]-|AIza|A[KS]IA|eyJ/, // A token's prefix
    /(?:hf|npm|gsk|r8|xai|pplx|k_live)[_-]/, // A short prefix
    /token|secret|pass|pwd|credential|key|auth|(?:pw|pat|hft)[= ]|Bearer |Cookie: /, // A secret's name
    /@|sig(?:nature)?=|\/scratch/, // An address or an account
  ],
  "i",
);

/** Removes secrets, e-mail addresses and home directories from report text that we are about to repeat. */
export function redact(text: string): string {
  return withoutHomes(withoutSecrets(text));
}

/** Puts `~` in place of each home directory. */
export function withoutHomes(text: string): string {
  return MAY_HOLD_HOME.test(text) ? text.replace(HOME_DIRECTORY, "~") : text;
}

/** As `redact`, but leaves home directories to a caller who knows whose they are. */
export function withoutSecrets(text: string): string {
  if (!MAY_HOLD_SECRET.test(text)) return text;
  const hide = (_secret: string, kept: unknown) => (typeof kept === "string" ? kept : "") + REDACTED;
  // Searching is much quicker than replacing by a function, and nearly always finds nothing.
  return Object.values(SECRETS).reduce(
    (rest, secret) => (rest.search(secret) < 0 ? rest : rest.replace(secret, hide)),
    text,
  );
}
