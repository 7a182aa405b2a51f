id: tf-boringssl-symbol-clash
title: Another library probably called the BoringSSL inside TensorFlow, in place of OpenSSL
kind: class
acts: maintainers
match:
  any:
    - frames:
        - &boringssl { function: [ASN1_*, CRYPTO_*, OPENSSL_*, SSL_*, X509_*, EVP_*, bssl], module: libtensorflow_framework.so }
    # Only BoringSSL words its errors so, and TensorFlow does not throw them.
    - log: "what(): *:OPENSSL_internal:"
      text: "*tensorflow_framework"
confirm:
  frames: [*boringssl, { module: [libcurl*, libssl*, libcrypto*, libpq*] }]
cause: "`libtensorflow_framework` exports BoringSSL's functions under OpenSSL's names, and the two lay out their structures differently."
workaround: >-
  Load the library that uses OpenSSL before TensorFlow, or keep it in another process. In a build from source, add
  `boringssl` to `TF_SYSTEM_LIBS`.
bisect: false
references:
  - https://github.com/easybuilders/easybuild-easyblocks/pull/2197
  - https://github.com/tensorflow/tensorflow/issues/34742
  - https://github.com/tensorflow/tensorflow/issues/93969
  - https://github.com/tensorflow/rust/issues/417
  - https://github.com/tensorflow/tensorflow/issues/43878
examples:
  match:
    - confidence: likely
      text: |
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00007f0000001000 in X509_free () from /venv/tensorflow/libtensorflow_framework.so.2
        #1  0x00007f0000002000 in PQconnectPoll () from /usr/lib/libpq.so.5
    - confidence: possible
      text: |
        My server links libtensorflow_framework.so.
        terminate called after throwing an instance of 'std::runtime_error'
          what():  handshake: error:100000f7:SSL routines:OPENSSL_internal:WRONG_VERSION_NUMBER
  no_match:
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in X509_free () from /usr/lib/libcrypto.so.3
      #1  0x00007f0000002000 in PQconnectPoll () from /usr/lib/libpq.so.5
