id: arrow-s3-not-finalized
title: Arrow's S3 support was not shut down before exit
kind: class
acts: reporter
match:
  log: FinalizeS3 was not called
  signal: [SIGSEGV, SIGABRT]
  not:
    any:
      - frames: [{ function: [FinalizeS3, EnsureS3Finalized] }]
      # The warning is also printed when something else has already ended the process.
      - text: [NCCL WARN, NCCL error, NCCL failure, ProcessGroupNCCL, CUDA error, out of memory]
      - text: [terminate called after throwing, "Check failed:"]
confirm:
  text: [Segmentation fault*core dumped, "Segmentation fault: 11", SIGSEGV, libc++abi]
  not:
    text: Traceback (most recent call last)
cause: Arrow started the AWS SDK and nothing stopped it, which the SDK requires before exit.
workaround: >-
  Drop your filesystem objects and call `pyarrow.fs.finalize_s3()` before exit (`arrow::fs::FinalizeS3()` in
  C++).
bisect: false
references:
  - https://github.com/apache/arrow/issues/35876
  - https://github.com/NOAA-OWP/t-route/issues/614
  - https://github.com/apache/incubator-graphar/issues/566
  - https://github.com/apache/arrow/issues/38156
  - https://github.com/apache/arrow/issues/41087
  - https://github.com/apache/arrow/pull/36442
examples:
  match:
    - confidence: likely
      text: |
        s3fs.cc:2829: arrow::fs::FinalizeS3 was not called even though S3 was initialized. This could lead to a segmentation fault at exit
        Segmentation fault (core dumped)
  no_match:
    - |
      s3fs.cc:2829: arrow::fs::FinalizeS3 was not called even though S3 was initialized. This could lead to a segmentation fault at exit
    - |
      terminate called after throwing an instance of 'std::out_of_range'
      s3fs.cc:2829: arrow::fs::FinalizeS3 was not called even though S3 was initialized.
