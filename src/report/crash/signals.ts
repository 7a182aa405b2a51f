import type { CrashKind } from "./crash.js";

interface FatalSignal {
  name: string;
  kind: CrashKind;
  number: number;
  /** What shells, debuggers and Windows call it. */
  description: RegExp;
  /** What translated shells call it. */
  translated?: string[];
  /** The last three digits of Windows' status codes 0xC0000xxx that mean the same. */
  statuses: number[];
}

const FATAL_SIGNALS: FatalSignal[] = [
  {
    name: "SIGSEGV",
    kind: "segfault",
    number: 11,
    description:
      /seg(?:ment\w{0,6})?[ _.-]{0,2}(?:fault|violation)|segv|access.?violation|exc_bad_access|stack.overflow/i,
    translated: [
      "段错误",
      "段錯誤",

      "Speicherzugriffsfehler",
      "Ошибка сегментирования",
      "Erreur de segmentation",
      "Violación de segmento",
      "Falha de segmentação",
      "Errore di segmentazione",
      "Naruszenie ochrony pamięci",
      "Segmentatiefout",
      "Segmenteringsfel",
      "세그멘테이션 오류",
      "セグメンテーション違反",
    ],
    statuses: [0x005, 0x0fd],
  },
  {
    name: "SIGABRT",
    kind: "abort",
    number: 6,
    description: /abort|iot instruction|sigiot/i,
    translated: ["已放弃", "已中止", "중지됨", "Abortado", "Аварийный останов"],
    statuses: [0x409, 0x374],
  },
  {
    name: "SIGBUS",
    kind: "bus-error",
    number: 7,
    description: /bus.error/i,
    translated: ["总线错误", "Bus-Zugriffsfehler", "Ошибка шины", "Erreur du bus", "バスエラー", "버스 오류"],
    statuses: [0x006],
  },
  {
    name: "SIGILL",
    kind: "illegal-instruction",
    number: 4,
    description: /illegal.(?:hardware )?instruction|illegal operation|invalid opcode|exc_bad_instruction/i,
    translated: [
      "非法指令",
      "Ungültiger Maschinenbefehl",
      "Недопустимая инструкция",
      "Instruction non permise",
      "Instrucción ilegal",
      "Instrução ilegal",
      "Istruzione non consentita",
      "不正な命令",
      "잘못된 명령어",
    ],
    statuses: [0x01d, 0x096],
  },
  {
    name: "SIGFPE",
    kind: "arithmetic",
    number: 8,
    description: /floating.point.exception|divide error|exc_arithmetic|\bfpe\b|int.divide.by.zero/i,
    translated: [
      "浮点数例外",
      "浮点异常",
      "Gleitkomma-Ausnahme",
      "Исключение в операции с плавающей",
      "浮動小数点例外",
    ],
    statuses: [0x08e, 0x094, 0x095],
  },
  {
    name: "SIGTRAP",
    kind: "trap",
    number: 5,
    description: /trace.(?:breakpoint |bpt )?trap|exc_breakpoint/i,
    statuses: [],
  },
];

export const SIGNAL_NAMES = FATAL_SIGNALS.map(({ name }) => name);
export const TRANSLATED_SIGNALS = FATAL_SIGNALS.flatMap(({ translated }) => translated ?? []);

const SHELL_EXIT_BASE = 128;
const STATUS_BASE = 0xc0000000;
/** A fatal signal as a shell, Python and Windows report it. */
export const CRASH_EXIT_CODE = /13[2-69]|-(?:[4678]|11)|-107374\d{4}|322122\d{4}|0x[cC]0000[\da-fA-F]{3}/;

/** The fatal signal that a name, a description, a signal's number or an exit code stands for. */
export function signalOf(word: string): string | null {
  const code = Number(word);
  const found = Number.isNaN(code)
    ? FATAL_SIGNALS.find(
        ({ name, description, translated }) =>
          name === word.toUpperCase() || description.test(word) || translated?.includes(word),
      )
    : FATAL_SIGNALS.find(
        ({ number, statuses }) =>
          [number, -number, SHELL_EXIT_BASE + number].includes(code) || statuses.includes((code >>> 0) - STATUS_BASE),
      );
  return found?.name ?? null;
}

export function kindOf(signal: string | null): CrashKind {
  return FATAL_SIGNALS.find(({ name }) => name === signal)?.kind ?? "other";
}
