import { wordList } from "../prose/word-list.js";
import type { Wording } from "../prose/wordings.js";
import { OF_THE_PROJECT, RELEASE } from "./attempts.js";

export type Remark = "flaky" | "reliable" | "no older version works" | "no newer version" | "withheld" | "irreducible";

const DIES = "crash*|segfault*|seg|segmentation|abort*|die*|fail*|happen*|occur*";
const SHARE = "share|post|upload|provide|publish";
const SHORT = "minimal|small|simple|short|standalone|self-contained|reliable";
const REPRO = "repro|reproducer|reproduction|reproducible|example|testcase|mwe";
const OLDER = "older|earlier|previous|old|other";

/** What people say of the crash as a whole. */
export const REMARKS: Wording<Remark>[] = [
  {
    name: "it comes and goes",
    says: wordList`intermittent|intermittently|sporadic|sporadically|occasional|occasionally|flaky, at random
    nondeterministic|non-deterministic|nondeterministically|non-deterministically, not always, not every time
    can not currently|reliably|consistently reproduce, hard|difficult to reproduce
    from time to time, now and then, once in a while, % of the? time|runs
    random|randomly ${DIES}, ${DIES} only? randomly|sometimes|rarely, only sometimes, sometimes ... ${DIES}|get`,
    // In "sometimes with a segfault, sometimes with a bus error" it always crashes.
    unless: wordList`sometimes with ... sometimes with`,
    gives: "flaky",
    example: "It crashes randomly.",
  },
  {
    name: "it always crashes",
    says: wordList`100 % reproducible, 100 % of the time, reproduces reliably|every, always reproduce*|reproducible`,
    unless: wordList`not`,
    gives: "reliable",
    example: "It is 100% reproducible.",
  },
  {
    name: "no older version works",
    says: wordList`no ${OLDER}? ${RELEASE} ... work*, none of the|these|those? ${OLDER}? ${RELEASE} ... work*
    ${OLDER} ${RELEASE} ... crash*|segfault*|fail* too|also|as, ${OLDER} ${RELEASE} also|all crash*|segfault*|fail*
    every|all ${OLDER}? ${RELEASE} ... crash*|segfault*|fail*, crash*|segfault*|same ... every|all ${OLDER}? ${RELEASE}
    it|this has? never worked, not find ... ${RELEASE} that work*, not a regression`,
    unless: wordList`after, above, since, newer, later, between, except, but, driver*, cuda, python, every one of`,
    gives: "no older version works",
    example: "None of the older releases work.",
  },
  {
    name: "the program or its input cannot be shared",
    says: wordList`can not ${SHARE}, can not be shared, unable|impossible to ${SHARE}, not able|allowed to ${SHARE}
    model|data|dataset|code ... is|are private|proprietary|confidential, proprietary|confidential model|data|dataset|code`,
    unless: wordList`log*, trace, backtrace, traceback`,
    gives: "withheld",
    example: "I cannot share the model.",
  },
  {
    name: "the reporter could not make a short repro",
    says: wordList`no ${SHORT}? mwe|repro|reproducer, no ${SHORT} ${REPRO}
    not yet? have|having|manage*|able|create|find|make|come ... ${SHORT} ${REPRO}, unable|failed to ... ${SHORT} ${REPRO}
    not|unable ... cut|reduce|boil it|this down? to`,
    gives: "irreducible",
    example: "I have not managed to make a small example.",
  },
  {
    name: "no newer version exists",
    says: wordList`no|nothing newer, not a|any newer, already ... latest|newest, is the latest|newest
    am|are on|using|running the latest|newest`,
    followedBy: OF_THE_PROJECT,
    unless: wordList`not ... latest|newest`,
    gives: "no newer version",
    example: "There is no newer release.",
  },
];
