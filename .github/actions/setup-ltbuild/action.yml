name: Set up ltbuild
description: Compiles the ltbuild of this repository and puts it on the PATH, unless one is there.

inputs:
  build-tools:
    description: Also install what a build of PyTorch needs, but for CUDA and oneMKL
    default: "false"

runs:
  using: composite
  steps:
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/../../../ci/runner.sh" "$BUILD_TOOLS"'
      env:
        BUILD_TOOLS: ${{ inputs.build-tools }}
