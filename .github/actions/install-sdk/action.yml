name: Install a LibTorch SDK
description: Installs a recipe's newest drop from a store. It needs no compiler for PyTorch.

inputs:
  recipe:
    description: The recipe's name, or the path of its file
    required: true
  store:
    description: A directory, an http(s) URL or s3://BUCKET/PREFIX
    required: true
  tag:
    description: As in the matrix that built the drop
  branch:
    description: Likewise
  set:
    description: The variant's options, one KEY=VALUE on each line
  public-key:
    description: The text of a public key. If it is given, the drop must be signed with that key

outputs:
  prefix:
    description: For CMAKE_PREFIX_PATH
    value: ${{ steps.install.outputs.prefix }}
  id:
    description: The SDK's id, which suits a cache key
    value: ${{ steps.install.outputs.id }}

runs:
  using: composite
  steps:
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/../../../ci/runner.sh"'
    - id: install
      shell: bash
      run: |
        flags=(--from "$STORE" --branch "$BRANCH")
        [[ -n $BRANCH ]] || flags=(--from "$STORE" --tag "$TAG")
        while IFS= read -r option; do
          [[ -z $option ]] || flags+=(--set "$option")
        done <<<"$SET"
        if [[ -n $PUBLIC_KEY ]]; then
          echo "$PUBLIC_KEY" >"$RUNNER_TEMP/ltbuild-key.pub"
          flags+=(--trust "$RUNNER_TEMP/ltbuild-key.pub")
        fi
        ltbuild install "${flags[@]}" -- "$RECIPE"
      env:
        RECIPE: ${{ inputs.recipe }}
        STORE: ${{ inputs.store }}
        TAG: ${{ inputs.tag }}
        BRANCH: ${{ inputs.branch }}
        SET: ${{ inputs.set }}
        PUBLIC_KEY: ${{ inputs.public-key }}
