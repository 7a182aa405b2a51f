import { describe, expect, test } from "@jest/globals";
import { reportOf } from "../../support/reading.js";

const read = (lines, repository = null) => reportOf(lines.join("\n"), { title: "A title", repository });

describe("tools", () => {
  test.each([
    [
      "collect_env",
      [
        "PyTorch version: 2.5.0.dev20240801+cu121",
        "Is debug build: False",
        "CUDA used to build PyTorch: 12.1",
        "ROCM used to build PyTorch: N/A",
        "OS: Debian GNU/Linux 12 (bookworm) (x86_64)",
        "Python version: 3.11.2 (main, Jan  1 2024, 10:00:00) [GCC 12.2.0] (64-bit runtime)",
        "CUDA runtime version: 11.8.89",
        "GPU models and configuration:",
        "GPU 0: NVIDIA L4",
        "GPU 1: NVIDIA L4",
        "Nvidia driver version: 550.54.15",
        "cuDNN version: Probably one of the following:",
        "/usr/lib/libcudnn.so.9.1.0",
        "Model name: AMD Ryzen 9 5950X",
        "[pip3] demo_kernels==0.3.1",
      ],
      {
        os: "linux",
        arch: "x86_64",
        python: "3.11.2",
        cuda: "12.1",
        cudnn: "9.1.0",
        driver: "550.54.15",
        gpus: ["NVIDIA L4"],
        packages: { torch: "2.5.0.dev20240801+cu121", "demo-kernels": "0.3.1" },
      },
    ],
    [
      "JAX",
      ["jax:    0.4.30", "jaxlib: 0.4.29", "device info: NVIDIA A100-SXM4-40GB-8, 8 local devices"],
      { gpus: ["NVIDIA A100-SXM4-40GB"], packages: { jax: "0.4.30", jaxlib: "0.4.29" } },
    ],
    [
      "transformers",
      ["- `transformers` version: 4.40.0", "- Platform: macOS-14.4-arm64-arm-64bit", "- Jax version: not installed"],
      { os: "macos", arch: "arm64", packages: { transformers: "4.40.0", macos: "14.4" } },
    ],
    [
      "diagnose.py under Python 2",
      ["----Python Info----", "('Version      :', '2.7.18')", "----MXNet Info----", "('Version      :', '1.4.0')"],
      { python: "2.7.18", packages: { mxnet: "1.4.0" } },
    ],
    [
      "CuPy",
      ["CuPy Version : 13.1.0", "CUDA Driver Version : 12060", "CUDA Runtime Version : 12020", "cuDNN Version : 8907"],
      { cuda: "12.2", cudnn: "8.9.7", packages: { cupy: "13.1.0" } },
    ],
    [
      "Julia",
      [
        "Julia Version 1.10.2",
        "CUDA runtime 12.3, artifact installation",
        "CUDA driver 12.6",
        "  [052768ef] CUDA v5.2.0",
      ],
      { cuda: "12.3", packages: { julia: "1.10.2", "cuda.jl": "5.2.0" } },
    ],
    [
      "llama.cpp",
      [
        "  Device 0: NVIDIA RTX A4000, compute capability 8.6, VMM: yes",
        "version: 4191 (0123abcd)",
        "built with MSVC 19.40.33811.0 for x64",
      ],
      {
        os: "windows",
        arch: "x86_64",
        gpus: ["NVIDIA RTX A4000"],
        commit: "0123abcd",
        packages: { "llama.cpp": "4191" },
      },
    ],
    [
      "nvidia-smi, whose CUDA version is a ceiling",
      [
        "| NVIDIA-SMI 535.54.03   Driver Version: 535.54.03   CUDA Version: 12.2 |",
        "|   0  Tesla T4   Off | 0:1E.0 Off |",
      ],
      { driver: "535.54.03", gpus: ["Tesla T4"] },
    ],
    ["nvcc", ["Cuda compilation tools, release 12.4, V12.4.131"], { cuda: "12.4.131" }],
    [
      "conda list",
      [
        "# Name   Version   Build  Channel",
        "python   3.9.7   h1_0",
        "demo   1.2   py39_0   pytorch",
        "cudatoolkit  11.3.1  h2",
      ],
      { python: "3.9.7", cuda: "11.3.1", packages: { demo: "1.2" } },
    ],
    [
      "a console",
      ["Python 3.12.1 (main, Jan  1 2024, 10:00:00) [GCC 13.2.0] on linux", ">>> np.__version__", "'1.26.4'"],
      { os: "linux", python: "3.12.1", packages: { numpy: "1.26.4" } },
    ],
    ["a tombstone", ["Build fingerprint: 'demo/1'", "ABI: 'arm64'"], { os: "android", arch: "arm64" }],
  ])("%s", (_name, lines, environment) => {
    expect(read(lines).environment).toEqual(environment);
  });
});

test.each([
  ["### CUDA/cuDNN version\n\n11.2/8.1", { cuda: "11.2", cudnn: "8.1" }],
  ["- **CUDA/cuDNN version**: cuDNN 7.6.5, CUDA 10.1", { cuda: "10.1", cudnn: "7.6.5" }],
  ["- CUDA/cuDNN version: cuda11.0+cudnn8", { cuda: "11.0", cudnn: "8" }],
  ["- CUDA/cuDNN version: 7.6.5", { cudnn: "7.6.5" }],
  ["- CUDA/cuDNN version: 9.0", { cuda: "9.0" }],
  ["- TensorFlow version: v1.12.1-4000-gabcdef0 2.4.0-dev20200701", { packages: { tensorflow: "2.4.0-dev20200701" } }],
  ["- OS Platform and Distribution (e.g., Linux Ubuntu 16.04): Win10", { os: "windows" }],
  ["### OS platform and distribution\nWindows 11 with WSL2", { os: "linux" }],
  ["- OS: macOS 13.1\n- Mobile device: Pixel 6", { os: "android" }],
  ["| Part | Value |\n|---|---|\n| **ROCm version** | 6.2.0 (from source) |", { rocm: "6.2.0" }],
  ["| Python | GPU |\n|---|---|\n| 3.10.4 | 2x RTX 3090 |", { python: "3.10.4", gpus: ["RTX 3090"] }],
  ["1. Framework: PyTorch\n2. Framework version: 1.4.0", { packages: { torch: "1.4.0" } }],
  ["1）PaddlePaddle版本：2.6.1", { packages: { paddlepaddle: "2.6.1" } }],
  ["I use ONNX Runtime 1.18.0 and python3.9.", { python: "3.9", packages: { onnxruntime: "1.18.0" } }],
  ["My card is a Radeon RX 7900 XTX, on Fedora.", { os: "linux", gpus: ["Radeon RX 7900 XTX"] }],
  ["This is macOS Sonoma 14.2 on an M2 Max.", { os: "macos", arch: "arm64", packages: { macos: "14.2" } }],
  ["1. TensorFlow version\n1.8.0\n2. Bazel version\n0.14.0", { packages: { tensorflow: "1.8.0" } }],
  ["1. Python version:\n2. Horovod version: 3.6.1", { packages: { horovod: "3.6.1" } }],
  ["I link against libonnxruntime.so.1.4.0", { os: "linux", packages: { onnxruntime: "1.4.0" } }],
  ["This is mxnet master (1.3.0b20180601).", { packages: { mxnet: "1.3.0b20180601" } }],
  ['  File "c:\\tools\\python38\\lib\\demo.py", line 1 in run', { os: "windows", python: "3.8" }],
  ["It is fine on Windows but on a Mac I get a segfault.", { os: "macos" }],
  ["wget https://repo.radeon.com/amdgpu-install/6.1.2/installer.deb", { rocm: "6.1.2" }],
  ["~/.julia/compiled/v1.11/Demo/a.ji", { packages: { julia: "1.11" } }],
  ["CUDA_HOME: /usr/local/cuda", { os: "linux" }],
  ["jaxlib 0.4.2 with the same jax 0.4.3 works, unlike the latest.", { packages: { jax: "0.4.3" } }],
  ["I use the vllm-openai cuda 11.8 image.", { cuda: "11.8" }],
  ["### Name and Version\n\nversion: 4191", { packages: { "llama.cpp": "4191" } }],
  ["I have llama.cpp 9222.", { packages: { "llama.cpp": "9222" } }],
  ["version: 1 (3c585b3)", { commit: "3c585b3" }],
  [
    "llama.cpp  9222  cpu_mkl_h1a2b3c4_0  conda-forge",
    { installer: "conda", cpuOnly: true, packages: { "llama.cpp": "9222" } },
  ],
  ["$ conda list\nonnxruntime  1.20.0  pypi_0  pypi", { installer: "pip", packages: { onnxruntime: "1.20.0" } }],
  ["dependencies:\n- pytorch=2.4.0=cuda120_py312h1a2b3c4_301", { installer: "conda", packages: { torch: "2.4.0" } }],
  ["I installed it from conda-forge.", { installer: "conda" }],
  ["micromamba install -c conda-forge pytorch-cpu", { installer: "conda" }],
  ["at /feedstock_root/build_artifacts/libtorch_1/work/a.cpp", { installer: "conda" }],
  ["[conda] torch 2.4.0 pypi_0 pypi", { installer: "pip", packages: { torch: "2.4.0" } }],
  ["- TensorFlow installed from (source or binary): source", { installer: "source" }],
  ["Is CUDA available: False\nCUDA runtime version: 13.0.88", { cpuOnly: true, cuda: "13.0.88" }],
  ["OS: macOS\nIs CUDA available: False", { os: "macos" }],
  ["torch==2.4.0+cpu", { cpuOnly: true, packages: { torch: "2.4.0+cpu" } }],
  ["tensorflow-cpu==2.19.1", { cpuOnly: true, packages: { tensorflow: "2.19.1" } }],
  [
    '$ python -c "import tensorflow as tf; print(tf.__version__, tf.__git_version__)"\nTo go faster, rebuild.\n2.19.1 unknown',
    { packages: { tensorflow: "2.19.1" } },
  ],
  [
    "$ python -c 'import onnxruntime as o; print(o.__version__, o.get_available_providers())'\n1.24.2 ['CPUExecutionProvider']",
    { cpuOnly: true, packages: { onnxruntime: "1.24.2" } },
  ],
  [
    "I use SGLang 0.4.1, Triton 3.1.0, whisper.cpp v1.7.4 and XGBoost 2.1.3.",
    { packages: { sglang: "0.4.1", triton: "3.1.0", "whisper.cpp": "1.7.4", xgboost: "2.1.3" } },
  ],
  ["Segmentation fault on an NVIDIA B200", { gpus: ["NVIDIA B200"] }],
  ["torch版本是2.1.0", { packages: { torch: "2.1.0" } }],
  ["The docker hub image `vllm/vllm-openai:v0.8.4` has it.", { packages: { vllm: "0.8.4" } }],
  ["With jax 0.4.30 it works on the CPU but crashes on the GPU.", { packages: { jax: "0.4.30" } }],
  ['  File "C:\\Python311\\Lib\\demo.py", line 1 in run', { os: "windows", python: "3.11" }],
])("%s", (body, environment) => {
  expect(read([body]).environment).toEqual(environment);
});

test.each([
  "- OS Platform and Distribution (e.g., Linux Ubuntu 16.04):\n- Python version:\n- Bazel version: 3.1.0",
  "### Python version\n\n_No response_\n\n### GCC version\n\n3.4",
  "- CUDA/cuDNN version: N/A (I once had 10.1)",
  '1. TF 1.0: `python -c "import tensorflow"` 2. TF 2.0: `python -c "import tensorflow"`',
  "Example environment info:\n```\nPython 3.10.9\ntorch 2.0.0\n```",
  "It requires CUDA 12.1 and torch>=2.1.",
  "The newer release crashes. torch 2.3.1 works.",
  "Could not load dynamic library 'libcudart.so.11.0'",
  "init: CUDA7 KV buffer size = 48 MiB",
  "I moved the model to cuda:7 first.",
  "As of Python 3.8 this is allowed.",
  "The attachment is version b75057",
  "Driver Version: 3182.0 (HSA1.1,LC)",
  "My board is a B450, with a b580 beside it.",
  "I use nvcr.io/nvidia/tensorflow:21.12-tf2-py3",
  "### Name and Version\n\nI run it with -c 8192",
  "It stops at llama.cpp:14775.",
  "Commit 788b2c77c1 (2020-11-09 13:37 UTC)",
  "goroutine 4 gp=0xc0000076c0",
  "conda install -c conda-forge gdb",
  "### ROCm Version\n\n26.3.1",
  "Llama 3.1 takes 2.5 GB with sliding windows.",
])("invents nothing from %s", (body) => {
  expect(read([body]).environment).toEqual({});
});

test("a tool beats a form, a form beats prose, and prose beats a path", () => {
  const { environment } = read([
    "I think I have CUDA 11.8, Python 3.9 and ROCm 6.1.",
    "- CUDA version: 12.0",
    "- Python version: 3.10",
    "Cuda compilation tools, release 12.4, V12.4.131",
    "/opt/rocm-5.7.0/lib/libcuda.so.550.54",
  ]);
  expect(environment).toMatchObject({ cuda: "12.4.131", python: "3.10", rocm: "6.1", driver: "550.54" });
});

test("a less trusted source may make a version more exact", () => {
  expect(read(["- Python version: 3.10", "I run Python 3.10.12 here."]).environment.python).toBe("3.10.12");
});

test("a bare Version heading is the repository's own", () => {
  expect(read(["### Version", "0.61.2"], "numba/numba").environment).toEqual({ packages: { numba: "0.61.2" } });
  expect(read(["### Version", "0.61.2"]).environment).toEqual({});
  expect(read(["version: '3.9'"], "numba/numba").environment).toEqual({});
});

test("a form may ask for the version of a project that is not in our lists", () => {
  expect(read(["### Pool version", "1.9.2"], "acme/pool").environment).toEqual({ packages: { pool: "1.9.2" } });
});

test("the set-up is read after a very long log", () => {
  expect(read(["step done\n".repeat(100_000), "Python version: 3.12.3"]).environment.python).toBe("3.12.3");
});

describe("the version that was run", () => {
  test("a commit may stand where the version is asked for", () => {
    expect(read(["Version: 0123abcd"]).environment.commit).toBe("0123abcd");
  });

  test.each([
    [["Python version: 2.7.14", 'File "/usr/lib/python3.6/site-packages/demo/a.py", line 1, in run'], "3.6"],
    [["Python version: 2.7.14", "TensorFlow installed from: pip3"], undefined],
    [["Python version: 2.7.14"], "2.7.14"],
  ])("Python in %j is %s", (lines, python) => {
    expect(read(lines).environment.python).toBe(python);
  });

  test("the banner of the build that works gives neither the build nor the commit", () => {
    const title = "It cannot run in release-4409 but can run in 4406";
    const { environment } = reportOf("build: 4406 (0123abc)", { title, repository: "ggml-org/llama.cpp" });
    expect(environment).toEqual({ packages: { "llama.cpp": "4409" } });
  });
});

test("a form's own example of a phone is not the reporter's system", () => {
  const question = "- Mobile device (e.g. iPhone 8, Pixel 2, Samsung Galaxy) if the issue happens on mobile device:";
  expect(read([question, "It segfaults."]).environment.os).toBeUndefined();
});

test.each([
  [["On the Linux board:", "Segmentation fault (core dumped)"], "linux"],
  [["Segmentation fault (core dumped)"], "macos"],
  [["Segmentation fault: 11", "On the Linux board:", "Segmentation fault (core dumped)"], "macos"],
])("where the form names a Mac and the report shows %j, it crashed on %s", (log, os) => {
  expect(read(["- OS: macOS 14.2", ...log]).environment.os).toBe(os);
});

test("a custom build is one from source", () => {
  const answer = "- TensorFlow installed from (source or binary): Custom build with MKL";
  expect(read([answer]).environment.installer).toBe("source");
});

test.each([
  ["Compiler (gcc/clang/mingw/visual studio):", "os"],
  ["- CUDA/cuDNN version: 10.0, on a card with 8G", "cudnn"],
  ["### ROCm Version\n\n6.1.0 ?", "rocm"],
])("%j gives no %s", (text, key) => {
  expect(read([text, "It segfaults."]).environment[key]).toBeUndefined();
});

const TENSORFLOW = "tensorflow/tensorflow";
const HASH = "0123abcd".repeat(5);

test.each([
  [["TensorFlow version: git says v2.6.0-rc1-12-g0123abc, and the module 2.6.0"], { tensorflow: "2.6.0" }],
  [["TensorFlow version: v2.6.0-12-g0123abc"], { tensorflow: "2.6.0" }],
  [["TensorFlow version: 2.6.0", "pip install tf-nightly==2.6.0.dev20210501"], { tensorflow: "2.6.0.dev20210501" }],
  [["Another version of numpy did not work (1.19.5)."], { numpy: "1.19.5" }],
  [["For now, please downgrade TensorFlow to 2.5.0."], undefined],
  [["It was fine before 2.5.0."], undefined],
])("the packages in %j are %j", (lines, packages) => {
  expect(read(lines, TENSORFLOW).environment.packages).toEqual(packages);
});

test.each([
  ["TensorFlow commit: 0123abcd", "0123abcd"],
  ["TensorFlow version: master, at rev 0123abcd", "0123abcd"],
  ["The commit (`git rev-parse HEAD`) - 0123abcd", "0123abcd"],
  [`commit ${HASH}`, HASH],
  [`commit ${HASH}\nAuthor: Ann`, undefined],
  ["Horovod commit: 0123abcd", undefined],
  ["Last good commit: 0123abcd", undefined],
  ['commit = "0123abcd",', undefined],
])("the commit in %j is %s", (text, commit) => {
  expect(read([text], TENSORFLOW).environment.commit).toBe(commit);
});

test.each([
  [["Python version: 3.13", 'File "/usr/lib/python3.12/site-packages/a.py", line 1, in run'], "python", "3.12"],
  [["ROCm version: 6.0.0", "#0 0x7f01 in hipInit () from /opt/rocm-6.1.2/lib/libamdhip64.so"], "rocm", "6.1.2"],
  [["ROCm version: 6.2.0", "", "I have installed ROCm 6.2.4."], "rocm", "6.2.4"],
  [["My laptop is an M2 Pro."], "os", "macos"],
  [["My laptop is an M2 Pro.", "#0 0x7f01 in abort () from /lib/aarch64-linux-gnu/libc.so.6"], "os", "linux"],
  [["Segmentation fault: 11"], "os", "macos"],
  [["MXNet dies:", "Segmentation fault: 11"], "os", undefined],
  [['"//demo:linux_s390x": ['], "arch", undefined],
])("in %j, %s is %s", (lines, key, value) => {
  expect(read(lines).environment[key]).toBe(value);
});

test("the build that printed the log outweighs the one that was asked for its version", () => {
  const { environment } = read(["version: 4100 (0123abc)", "build: 4105 (4567def)"], "ggml-org/llama.cpp");
  expect(environment).toEqual({ commit: "4567def", packages: { "llama.cpp": "4105" } });
});

test.each([
  ["jax-ml/jax", "### What jax/jaxlib version are you using?\n\n0.4.13", { jaxlib: "0.4.13" }],
  ["pytorch/vision", "### Version\n\n0.19.1", { torchvision: "0.19.1" }],
  ["acme/Pool.jl", "I use Pool v1.9.2.", { "pool.jl": "1.9.2" }],
])("in %s, %j gives %j", (repository, text, packages) => {
  expect(read([text], repository).environment.packages).toEqual(packages);
});

test.each([
  ["### Versions\n\n1.11.0", { torch: "1.11.0" }],
  ["### Versions\n\nCUDA 12.1 on Ubuntu 22.04", undefined],
  ["The tests segfault under 3.13.", undefined],
])("in PyTorch's tracker, %j gives %j", (text, packages) => {
  expect(read([text], "pytorch/pytorch").environment.packages).toEqual(packages);
});

test("a template's example in brackets is not the reporter's set-up", () => {
  expect(read([" - OS: [e.g. Ubuntu 18.04]", " - GPU types [e.g. 8 A100s]"]).environment).toEqual({});
});

test.each([
  ["a pin in a sentence", ["`torch==2.11.0` is not affected."]],
  ["a table that compares releases", ["| torch | result |", "|---|---|", "| 2.11.0 | fine |", "| 2.13.0 | dies |"]],
])("%s does not give the reporter's version", (_name, lines) => {
  expect(read([...lines, "", "I run torch 2.13.0, which segfaults."]).environment.packages).toEqual({
    torch: "2.13.0",
  });
});

test("whoever compiled it themselves built from source", () => {
  expect(read(["I compiled torch myself, and it segfaults."]).environment.installer).toBe("source");
});
