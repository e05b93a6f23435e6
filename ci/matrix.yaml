# What `ltbuild matrix` builds unless it is given a file. docs/ci.md describes every key.
# Hosted runners have no device that works, so MPS and CUDA are tested on runners of your own.
schema: 1
jobs:
  - recipes: [linux-cpu, windows-cpu]
    tags: [v2.6.0, v2.14.0]
    # branches: [main]
    variants:
      release: {}
      debug: {CMAKE_BUILD_TYPE: Debug}

  - recipes: m2-mps
    tags: [v2.0.0, v2.6.0, v2.14.0]
    runner: macos-latest
    test_runner: [self-hosted, macOS, ARM64]

  # These runners need the CUDA toolkit and cuDNN.
  - recipes: linux-cuda
    tags: [v2.6.0, v2.14.0]
    runner: [self-hosted, Linux, cuda]
    test_runner: [self-hosted, Linux, gpu]

  - recipes: windows-cuda
    tags: v2.14.0
    runner: [self-hosted, Windows, cuda]
    test_runner: [self-hosted, Windows, gpu]

# Only MSVC needs a LibTorch of its own for debug builds.
exclude:
  - {recipe: linux-cpu, variant: debug}

# expect_failure:
#   - {recipe: "windows-*", ref: main, reason: upstream is mending it}
