import { expect, test } from "@jest/globals";
import { MAY_HOLD_SECRET, redact, SECRETS } from "../../src/report/redact.js";
import { textsMatching } from "../support/matching-texts.js";

const RANDOM = "a1B2".repeat(9);
const HEX = "0123456789abcdef".repeat(2);

test.each([
  ["/home/reporter/venv/lib.so", "~/venv/lib.so"],
  ['File "/Users/reporter/a.py"', 'File "~/a.py"'],
  ["cd /root/app; ls /home/reporter", "cd ~/app; ls ~"],
  ["/mnt/nfs/home/reporter/a", "~/a"],
  ["PATH=/bin:/home/reporter/bin -I/home/reporter/include", "PATH=/bin:~/bin -I~/include"],
  [String.raw`C:\Users\The Reporter\a.dll`, String.raw`~\a.dll`],
  [String.raw`'c:\\users\\reporter\\a.py'`, String.raw`'~\\a.py'`],
  ["/mnt/c/Users/reporter/a D:/Users/reporter/b", "~/a ~/b"],
  [`use hf_${RANDOM} or ghp_${RANDOM}`, "use <redacted> or <redacted>"],
  [
    "HF_TOKEN=abcdef python a.py --api-key s3cret --port 80",
    "HF_TOKEN=<redacted> python a.py --api-key <redacted> --port 80",
  ],
  [
    '{"password": "open sesame"} AWS_SECRET_ACCESS_KEY=\'a/b+c\'',
    '{"password": "<redacted>"} AWS_SECRET_ACCESS_KEY=\'<redacted>\'',
  ],
  ["password: opensesame api_key: k-9f3 token: 7be1c0", "password: <redacted> api_key: <redacted> token: <redacted>"],
  ["Cookie: session=abc; theme=dark", "Cookie: <redacted>"],
  ["PASSWORD=123456 run", "PASSWORD=<redacted> run"],
  ["https://me:s3cret@example.org/a?sig=abc&x=1", "https://<redacted>@example.org/a?sig=<redacted>&x=1"],
  [`-H "Authorization: Bearer ${RANDOM}"`, '-H "Authorization: Bearer <redacted>"'],
  [`eyJ${RANDOM}.${RANDOM}.${RANDOM} next`, "<redacted> next"],
  [`-----BEGIN PRIVATE KEY-----\n${RANDOM}\n-----END PRIVATE KEY----- next`, "<redacted> next"],
  [`Invalid API key: ${HEX} for alice@example.com`, "Invalid API key: <redacted> for <redacted>"],
  [`Incorrect API key provided: ${HEX}.`, "Incorrect API key provided: <redacted>."],
  [`token '${HEX}' expired`, "token '<redacted>' expired"],
  [`AccountName=demo;AccountKey=${RANDOM}==;Suffix=core`, "AccountName=demo;AccountKey=<redacted>;Suffix=core"],
  [`got ghs_1234_eyJ${RANDOM}.${RANDOM}.${RANDOM}. Next`, "got <redacted>. Next"],
  ["bad API key 123e4567-e89b-12d3-a456-426614174000, stopping", "bad API key <redacted>, stopping"],
  [`use gsk_${RANDOM}`, "use <redacted>"],
  ["https://me:p@ss@example.org/a", "https://<redacted>@example.org/a"],
  ["postgres://me:pa/ss@example.org/a", "postgres://<redacted>@example.org/a"],
  [
    "a --wandb_key abc --wandb-key=abc wandb.key=abc",
    "a --wandb_key <redacted> --wandb-key=<redacted> wandb.key=<redacted>",
  ],
  [
    "a --key abc --auth abc --pass abc -hft abc",
    "a --key <redacted> --auth <redacted> --pass <redacted> -hft <redacted>",
  ],
  ["open failed:/data/home/reporter/x", "open failed:~/x"],
  ["/home/corp.com/reporter/x /scratch/reporter/x", "~/x /scratch/<redacted>/x"],
])("redacts %s", (text, redacted) => {
  expect(redact(text)).toBe(redacted);
  expect(redact(redacted)).toBe(redacted);
});

test.each(Object.entries(SECRETS))("the quick test for secrets lets every %s through", (_kind, secret) => {
  expect(textsMatching(secret).filter((text) => !MAY_HOLD_SECRET.test(text))).toEqual([]);
});

// Each of these texts passes the quick test for secrets by only one of its parts.
test.each([
  ..."github_pat_ glpat- sk- nvapi- pypi- xoxb- AIza npm_ r8_ xai- pplx- rk_live_"
    .split(" ")
    .map((start) => start + RANDOM),
  ..."secret= pwd= credential= a_pw= a_pat= a_hft= ?signature=".split(" ").map((start) => `${start}abc`),
  "AKIA0123456789ABCDEF",
  `Bearer ${RANDOM}`,
])("finds the secret in %s", (text) => {
  expect(redact(text)).toContain("<redacted>");
});

test.each([
  "/usr/lib/libc.so.6 /opt/root/lib",
  "https://example.org/home/page and https://example.org/users/list",
  "--max-tokens 512 --tokenizer demo/model eos_token=2 --token $HF_TOKEN",
  "Check failed: token == expected, in llama_token_to_piece",
  "invalid token: missing",
  "unexpected token: 42",
  "key not found in model: general.architecture",
  `bad key in snapshots/${HEX}/model.gguf`,
  `commit ${HEX} is the first bad one`,
  "invalid key at 0x00007fffe6b6c11f",
  "--bypass on --monkey patch",
  "memcpy@GLIBC_2.14 git@example.org:demo/demo.git http://localhost:8080/a@b",
])("leaves %s alone", (text) => {
  expect(redact(text)).toBe(text);
});
