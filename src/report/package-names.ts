import { pattern } from "./patterns.js";

const PROJECT_WITH_VARIANTS = /tensorflow|tf-nightly|mxnet|cupy|onnxruntime|paddlepaddle|faiss|xgboost|pytorch|vllm/;
const VARIANT = /gpu|cpu|rocm|macos|intel|aarch64|mkl|openai|directml|openvino|cu\d|cuda\d/;
/** Builds of one project for different hardware: `tensorflow-gpu`, `mxnet-cu102mkl`, `cupy-cuda12x`. */
const BUILD_VARIANT = pattern()`^(${PROJECT_WITH_VARIANTS})-${VARIANT}[\w-]*$`;

export const COMMON_NAMES: ReadonlyMap<string, string> = new Map([
  ["pytorch", "torch"],
  ["libtorch", "torch"],
  ["tf", "tensorflow"],
  ["tf-nightly", "tensorflow"],
  ["paddle", "paddlepaddle"],
  ["paddle.fluid", "paddlepaddle"],
  ["paddlegpu", "paddlepaddle"],
  ["ort", "onnxruntime"],
  ["onnx-runtime", "onnxruntime"],
  ["sklearn", "scikit-learn"],
  ["llama-cpp", "llama.cpp"],
  ["llamacpp", "llama.cpp"],
  ["cv2", "opencv"],
  ["opencv-python", "opencv"],
  ["opencv-python-headless", "opencv"],
  ["opencv-contrib-python", "opencv"],
  ["pytorch-triton", "triton"],
  ["apache-tvm", "tvm"],
  ["libtensorflow", "tensorflow"],
  ["tflite", "tensorflow"],
  ["tensorflow-lite", "tensorflow"],
  ["whisper-cpp", "whisper.cpp"],
  ["flash-attention", "flash-attn"],
  ["xgb", "xgboost"],
  ["py-xgboost", "xgboost"],
  ["libxgboost", "xgboost"],
  ["dl4j", "deeplearning4j"],
  ["turi-create", "turicreate"],
]);

/** The common lower-case name of a package: `PyTorch` is `torch`, `tensorflow_gpu` is `tensorflow`. */
export function packageName(name: string): string {
  const joined = name.toLowerCase().trim().replace(/[_ ]/g, "-");
  const project = (joined.includes("-") && BUILD_VARIANT.exec(joined)?.[1]) || joined;
  return COMMON_NAMES.get(project) ?? project;
}
