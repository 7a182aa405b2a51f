export type OperatingSystem = "linux" | "macos" | "windows" | "android" | "ios";

/** Unknown values are left out. */
export interface Environment {
  os?: OperatingSystem;
  arch?: "x86_64" | "arm64" | "x86" | "arm" | "ppc64le" | "s390x" | "riscv64";
  python?: string;
  cuda?: string;
  cudnn?: string;
  driver?: string;
  rocm?: string;
  gpus?: string[];
  /** Lower-case common name → version. */
  packages?: Record<string, string>;
}

/** In order of trust. */
export type Origin = "tool" | "form" | "prose" | "path";
