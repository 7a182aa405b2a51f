import { describe, expect, test } from "@jest/globals";
import { FAULT_ADDRESS } from "../../../src/report/traces/fault-address.js";
import { testRules } from "../../support/rules.js";
import { gdbFrames } from "../../support/texts.js";
import { traceOf } from "./samples.js";

const gdb = (...symbols) => gdbFrames(symbols, "/lib/libdemo.so");

test.each([
  [["demo::pool(int)", "demo::run()"], "demo::pool"],
  [["__pthread_unwind", "pthread_exit", "MTLReportFailure", "demo::run()"], "demo::run"],
  [["demo::pool(int)::{lambda()#1}::operator()() const", "demo::pool(int)", "demo::run()"], "demo::pool"],
  [["void c10::function_ref<void (long)>::callback_fn<demo::divide(int)::{lambda(long)#2}>(long)"], "demo::divide"],
  [["std::_Function_handler<void (long), demo::functors::Relu<float> >::_M_invoke(long&&)"], "demo::functors::Relu"],
  [
    ["std::_Function_handler<void (), demo::Env::CreateThread(int)::{lambda()#1}>::_M_invoke()", "demo::run()"],
    "demo::run",
  ],
  [["OrtGetApiBase", "OrtSessionOptionsAppendExecutionProvider_Nnapi", "demo::run()"], "demo::run"],
  [["demo::BinaryOp<demo::Cpu, demo::functor::add<float> >::Compute(int)"], "demo::BinaryOp<add>::Compute"],
  [["LightGBM::Log::Fatal(char const*)", "ThreadExceptionHelper::ReThrow()", "demo::run()"], "demo::run"],
  [["absl::lts_20240722::internal_statusor::ThrowBadStatusOrAccess(absl::Status)", "demo::run()"], "demo::run"],
  [["Ort::detail::ThrowStatus(Ort::Status const&)", "Ort::ThrowOnError(OrtStatus*)", "demo::run()"], "demo::run"],
  [["tensorflow::Tensor::CheckType(int)", "llvm::APInt::udiv(int)", "demo::run()"], "demo::run"],
  [["pool_abort", "_dl_catch_exception", "dlopen", "demo::run()"], "demo::run"],
])("the frame worth naming in %j", (symbols, name) => {
  expect(traceOf(gdb(...symbols)).site.name).toBe(name);
});

test("a stack of only plumbing has no site", () => {
  expect(traceOf(gdb("memcpy", "std::thread::_M_run()", "start_thread")).site).toBeNull();
});

test("a runaway recursion repeats, and a few nested calls do not", () => {
  const nested = (times) => traceOf(gdb("malloc", "lex", ...Array(times).fill(["term", "sum"]).flat(), "main"));
  expect(nested(19).repeats).toMatchObject({ cycle: [{ function: "term" }, { function: "sum" }], times: 19 });
  expect(nested(4).repeats).toBeNull();
});

test("the fault's address loses its leading zeros", () => {
  expect(traceOf(`Failing at address: 0x000018\n${gdb("demo::pool(int)")}`).faultAddress).toBe("0x18");
});

describe("fault addresses", () => testRules(FAULT_ADDRESS));

test("the interpreter's own source is not named", () => {
  const frames = [
    "#0  0x00007f01 in list_ass_slice (a=0x1) at Objects/listobject.c:12",
    "#1  0x00007f02 in demo::run () at pool.cc:7",
  ];
  expect(traceOf(frames.join("\n")).site.name).toBe("demo::run");
});

test("Julia's standard library gives way to the package that called it", () => {
  const julia = (...frames) => traceOf(["[12] signal 11 (1): Segmentation fault", ...frames].join("\n")).site.name;
  const base = "setindex! at ./array.jl:986 [inlined]";
  expect(julia(base, "take at /depot/packages/Pool/a1/src/Pool.jl:3")).toBe("take");
  expect(julia(base, "do_call at /julia/src/interpreter.c:123")).toBe("setindex!");
});
