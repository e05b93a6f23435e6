# What depends on PyTorch's release. docs/recipes.md explains each section.
# A range includes both ends, and an upper end covers its whole series: 3.8-3.11 includes 3.11.9.

upstream: github.com/pytorch/pytorch

commits:
  v1.13.1: 49444c3e546bf240bed24a101e747422d1f8a0ee
  v2.0.0: c263bd43e8e8502d4726643bc6fd046f0130ac0e
  v2.0.1: e9ebda29d87ce0916ab08c06ab26fd3766a870e5
  v2.1.2: a8e7c98cb95ff97bb30a728c6b2a1ce6bff946eb
  v2.2.2: 39901f229520a5256505ec24782f716ee7ddc843
  v2.3.1: 63d5e9221bedd1546b7d364b5ce4171547db12a9
  v2.4.1: ee1b6804381c57161c477caa380a840a84167676
  v2.5.1: a8d6afb511a69687bbb2b7e88a3cf67917e1697e
  v2.6.0: 1eba9b3aa3c43f86f4a2c807ac8e12c4a7767340
  v2.7.1: e2d141dbde55c2a4370fac5165b0561b6af4798b
  v2.8.0: ba56102387ef21a3b04b357e5b183d48f0afefc7
  v2.9.1: d38164a545b4a4e4e0cf73ce67173f70574890b6
  v2.10.0: 449b1768410104d3ed79d3bcfe4ba1d65c7f22c0
  v2.11.0: 70d99e998b4955e0049d13a98d77ae1b14db1f45
  v2.12.1: 7269437d655783a26cba32aa88195b741ff496aa
  v2.13.0: cf30153c4c131c8164ee7798e5022d810682e2cb
  v2.14.0: 2b3ec34829036a65cd9d1398ea72a0167dc37470

# Oldest first; a row inherits from the one above it. Falling short of `needs` is refused: those
# limits were read in PyTorch's sources. Leaving `advised` only warns: those are what upstream
# supports or tests, or are inferred.
releases:
  1.13:
    cxx_standard: 14
    macos_target: 13.0
    python_modules: {yaml: PyYAML, typing_extensions: typing_extensions}
    needs: {cmake: 3.13-, python: 3.7-, gcc: 5-, clang: 4-, cuda: 10.2-, mps-sdk: 12.3-}
    advised: {python: -3.10, cuda: -11.8, cudnn: -8, apple-clang: -13}
  2.0:
    cxx_standard: 17
    consumer_standard: 14
    needs: {cmake: 3.18-, python: 3.8-, cuda: 11.0-}
    advised: {python: -3.11, apple-clang: null, msvc: 19.20-}
  2.1:
    consumer_standard: null
    advised: {cuda: -12.3}
  2.2:
    advised: {python: -3.12, gcc: 9.4-}
  2.3:
    advised: {cudnn: null}
  2.4:
    advised: {cuda: -12.6}
  2.5:
    needs: {python: 3.9-}
    advised: {python: -3.13}
  2.6:
    needs: {gcc: 9.3-, clang: 9-, cudnn: 8.1-}
    advised: {cudnn: 8.5-}
  2.7:
    advised: {cuda: -12.8}
  2.8:
    needs: {cmake: 3.27-}
    advised: {cuda: -12.9}
  2.9:
    macos_target: 14.0
    python_modules: {packaging: packaging, six: six}
    needs: {python: 3.10-, cuda: 12.0-}
    advised: {python: -3.14, cuda: -13.0}
  2.10: {}
  2.11: {}
  2.12:
    cxx_standard: 20
    needs: {cuda: 12.1-}
    advised: {cuda: -13.2, gcc: 11.3-, msvc: 19.30-}
  2.13:
    advised: {python: -3.15}
  2.14:
    needs: {cuda: 12.6-}

# What a newer tool needs on an older release. Applied if any tool under `when` is found in its range.
fixes:
  cmake-4-policies:
    releases: -2.7
    when: {cmake: 4-}
    why: CMake 4 refuses the minimum versions that protobuf and other submodules declare
    options: {CMAKE_POLICY_VERSION_MINIMUM: 3.5}
    env: {CMAKE_POLICY_VERSION_MINIMUM: 3.5}   # nested runs of CMake do not see -D
  newer-clang-warnings:
    releases: -2.0
    when: {apple-clang: 15-, clang: 16-}
    why: this release makes warnings errors, and newer Clang has warnings that it never saw
    options: {HAS_WERROR_CAST_FUNCTION_TYPE: OFF}
    cxx_flags: -w   # PyTorch puts its -Werror= flags after ours, so -Wno-error= would lose
  flatbuffers-span:
    releases: -2.0
    when: {apple-clang: 16-, clang: 19-, gcc: 14-}
    why: FlatBuffers 2.0.5 assigns to a const member, which newer compilers reject
    patches: [patches/flatbuffers-span.patch]
  is-arithmetic:
    releases: -2.7
    when: {apple-clang: 17-, clang: 20-}
    why: newer libc++ forbids specialising std::is_arithmetic, which a c10 header does
    patches: [patches/is-arithmetic.patch]
  gcc-13-includes:
    releases: -2.1
    when: {gcc: 13-}
    why: from GCC 13, other standard headers no longer bring in <cstdint> and <stdexcept>
    cxx_flags: -include cstdint -include stdexcept
  gcc-15-includes:
    releases: 2.2-2.7
    when: {gcc: 15-}
    why: from GCC 15, still fewer standard headers bring in <cstdint>
    cxx_flags: -include cstdint
  fbgemm-avx512-warnings:
    releases: -2.7
    when: {gcc: 12}
    if_on: USE_FBGEMM
    why: FBGEMM makes errors of warnings in the AVX-512 headers of GCC 12
    cxx_flags: -Wno-error=maybe-uninitialized -Wno-error=uninitialized -Wno-error=restrict

# Options that make configure download something, or that it cannot honour.
cautions:
  - releases: 2.4-
    if_on: USE_NNPACK
    unless_set: PYTHON_SIX_SOURCE_DIR
    problem: with USE_NNPACK, configure downloads the Python module six, so the build is not offline
    fix: Add --set USE_NNPACK=OFF, or set PYTHON_SIX_SOURCE_DIR to a folder that holds six.py.
  - releases: 2.7-
    if_on: USE_NCCL
    unless_set: USE_SYSTEM_NCCL
    problem: NCCL is no longer a submodule, so configure downloads it or fails
    fix: Add --set USE_NCCL=OFF, or install NCCL and add --set USE_SYSTEM_NCCL=ON.

# Submodules that are not fetched. Later releases stop configure if any submodule is empty.
submodules:
  releases: -2.11
  skip:
    - paths: [third_party/ios-cmake]
    - {paths: [android/libs/fbjni], unless_on: BUILD_JNI}
    - {paths: [third_party/onnx-tensorrt], unless_on: USE_TENSORRT}
    - {paths: [third_party/VulkanMemoryAllocator], unless_on: USE_VULKAN}
    - {paths: [third_party/googletest, third_party/benchmark], if_off: [BUILD_TEST]}
    - {paths: [third_party/cutlass, third_party/cudnn_frontend], if_off: [USE_CUDA, USE_ROCM]}
    - {paths: [third_party/nccl/nccl], if_off: [USE_NCCL]}
    - {paths: [third_party/composable_kernel, third_party/aiter], if_off: [USE_ROCM]}
    - {paths: [third_party/gloo, third_party/tensorpipe], if_off: [USE_DISTRIBUTED]}
    - {paths: [third_party/ideep], if_off: [USE_MKLDNN]}
    - {paths: [third_party/fbgemm], if_off: [USE_FBGEMM]}
    - {paths: [third_party/ittapi], if_off: [USE_ITT]}
    - {paths: [third_party/XNNPACK], if_off: [USE_XNNPACK]}
    - {paths: [third_party/NNPACK, third_party/python-peachpy], if_off: [USE_NNPACK]}
