id: std-regex-stack-overflow
title: std::regex probably overflowed the stack
kind: class
acts: maintainers
match:
  signal: SIGSEGV
  any:
    - frames: [_Executor::_M_dfs, _Executor::_M_dfs, _Executor::_M_dfs]
    # People post only the outer end of so long a trace.
    - frames: [{ function: [__regex_algo_impl, _Executor::_M_*] }]
      text: { regex: '#\d{4,} .*std::__detail::(?:__regex_algo_impl|_Executor)<' }
cause: The matcher in libstdc++ recurses for each character that a repetition takes, so a long input is enough.
workaround: Shorten or split the input, or raise the stack's size. The lasting fix is to match that text without `std::regex`.
references:
  - https://gcc.gnu.org/bugzilla/show_bug.cgi?id=86164
  - https://github.com/zeek/zeek/issues/2947
  - https://github.com/scylladb/scylladb/pull/7378
  - https://github.com/ggml-org/llama.cpp/issues/12234
  - https://github.com/ggml-org/llama.cpp/issues/17902
examples:
  match:
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x0000555500001000 in std::__detail::_Executor<char const*>::_M_dfs(long) ()
      #1  0x0000555500002000 in std::__detail::_Executor<char const*>::_M_rep_once_more(long) ()
      #2  0x0000555500003000 in std::__detail::_Executor<char const*>::_M_dfs(long) ()
      #3  0x0000555500002000 in std::__detail::_Executor<char const*>::_M_rep_once_more(long) ()
      #4  0x0000555500003000 in std::__detail::_Executor<char const*>::_M_dfs(long) ()
    - |
      Segmentation fault (core dumped)
      #52000 0x0000555500001000 in bool std::__detail::__regex_algo_impl<char const*>(char const*) ()
      #52001 0x0000555500002000 in split_words(char const*) ()
      #52002 0x0000555500003000 in main ()
  no_match:
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x0000555500001000 in std::__detail::_Executor<char const*>::_M_dfs(long) ()
      #1  0x0000555500002000 in main ()
