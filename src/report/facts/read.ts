import type { Report } from "../report.js";
import { readBackend } from "./backend.js";
import { isCompilerCrash } from "./build.js";
import { readCall } from "./call.js";
import { failsInCi } from "./ci.js";
import { isTrivialCommand, readCode } from "./code.js";
import { readCommand } from "./command/choose.js";
import { readDiagnosis } from "./diagnosis.js";
import { readErrors } from "./error/choose.js";
import type { CrashFacts } from "./facts.js";
import { commandOfTest, readFailingTest } from "./failing-test.js";
import { isFuzzerFinding } from "./fuzzer.js";
import { readLocation } from "./location.js";
import { readLog } from "./log.js";
import { readHardware, readModel } from "./needs.js";
import { readRepro } from "./repro.js";

const TEST_IN_TITLE = /\b(?:test_|Test)\w+[.:]test_\w+|(?<=^DISABLED )test_\w+/;

export function readFacts(report: Report): CrashFacts {
  const { document, trace, crash } = report;
  const { error, fallout, uncaught, titledError, placed, crashLine } = readErrors(document, report.fatalLines);
  const location = readLocation(document, placed, trace?.stack ?? []);
  const failingTest = readFailingTest(document);
  // A test that failed in CI is nothing that the reporter ran.
  const ownTest = failingTest && !failingTest.inCi ? commandOfTest(failingTest) : null;
  const command = readCommand(document, crashLine, isCompilerCrash(report)) ?? ownTest;
  const shownCode = readCode(document, crash?.phase === "import");
  const code = shownCode === "none" && isTrivialCommand(command ?? "") ? "trivial" : shownCode;
  const model = readModel(document);
  const diagnosis = readDiagnosis(document);
  const inCi = failsInCi(document, report.thread.repository);
  const repro = readRepro(document, { failingTest, failsInCi: inCi, code, command, model });
  const isDeathPasted = document.readings.some(
    ({ fact, line }) => ["signal", "crash"].includes(fact) && (line?.fenced || line?.kind === "output"),
  );
  return {
    error,
    fallout,
    uncaught,
    titledError,
    location,
    command,
    failingTest,
    failsInCi: inCi,
    testName: failingTest?.id ?? TEST_IN_TITLE.exec(document.title)?.[0] ?? null,
    call: crash?.phase ? null : readCall(document, code),
    backend: readBackend(report, [error, uncaught, location?.path, fallout, ...placed.map(({ value }) => value.path)]),
    has: { repro, diagnosis: diagnosis !== null },
    diagnosisKind: diagnosis?.kind ?? null,
    diagnosisText: diagnosis?.text ?? null,
    log: readLog(document, crashLine !== undefined || error !== null || isDeathPasted || Boolean(trace?.frames.length)),
    code,
    model,
    hardware: readHardware(document),
    isFuzzerFinding: isFuzzerFinding(document),
  };
}
