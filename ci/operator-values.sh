#!/usr/bin/env bash
# Records anew what the cases of the check `operators` give in conda-forge's builds of PyTorch. It
# prints each case that has not run, and each result that disagrees with a more exact type or a later
# release. Mend or drop such a case unless the release really is at fault.
set -euo pipefail
cd "$(dirname "$0")/.."
source ci/prebuilt.sh
have_conda "the values of operators" || exit 1
project=$PWD/recipes/smoke/tensors
out=$cache/operator-values
mkdir -p "$out"
rm -f "$out/values.txt"
cp "$project/operators/cases.txt" "$out"

for entry in newest:20 2.6:17 2.0:17 1.13:14; do
  release=${entry%:*}
  sdk=$(prebuilt "$release")
  conda=${sdk%/lib/python*}
  cmake -G Ninja -S "$project" -B "$out/$release" -DCMAKE_PREFIX_PATH="$sdk;$conda" \
    -DLTBUILD_LINK_DIRECTORY="$conda/lib" -DLTBUILD_CXX_STANDARD="${entry#*:}" >/dev/null
  cmake --build "$out/$release" --target operators >/dev/null
  echo "$release:"
  "$out/$release/operators" "$out" record
done
cp "$out/values.txt" "$project/operators"
