# An example to copy; it matches no real crash. `crash-triage signatures draft REPORT` writes one from a report,
# and `crash-triage signatures test` checks the files in this directory.
id: example-pool-use-after-free
title: The buffer pool is used after it was freed
kind: bug # one defect; `class` is a symptom with several causes
match: # all of these make it "possible"
  signal: SIGSEGV
  frames:
    - { function: ExamplePool::Release, module: libexample.so }
confirm: # and these make it "likely"
  frames:
    - function: ExampleSession::Close
affects:
  - { package: example, versions: ">=1.2,<1.4", fixed_in: "1.4" }
cause: Closing a session frees the pool before its last buffer is released.
workaround: Upgrade to example 1.4.
examples:
  match:
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in ExamplePool::Release(void*) () from /usr/lib/libexample.so
      #1  0x00007f0000002000 in ExampleSession::Close() () from /usr/lib/libexample.so
  no_match:
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000003000 in ExamplePool::Acquire(unsigned long) () from /usr/lib/libexample.so
