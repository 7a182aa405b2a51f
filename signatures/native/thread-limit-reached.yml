id: thread-limit-reached
title: The system refused to start another thread
kind: class
generic: true
acts: reporter
match:
  any:
    - log: "what(): Resource temporarily unavailable"
      text: std::system_error
    - log: ["OMP: Error #34", "libgomp: Thread creation failed"]
cause: That error comes at the limit on threads, or when there is no memory for another stack.
workaround: >-
  Look at `ulimit -u`, `ulimit -v` and any container's or job's limits on processes and memory, and raise the one that
  binds. If none is set, post `ulimit -a` and `free -h`.
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/8352
examples:
  match:
    - |
      terminate called after throwing an instance of 'std::system_error'
        what():  Resource temporarily unavailable
    - |
      OMP: Error #34: System unable to allocate necessary resources for OMP thread:
  no_match:
    - |
      terminate called after throwing an instance of 'std::system_error'
        what():  Invalid argument
