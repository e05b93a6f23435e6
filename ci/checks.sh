# shellcheck shell=bash
# Sourced by the scripts whose checks take too long for CI: what they share.
source ci/debian.sh
source ci/prebuilt.sh

repository=$PWD
scratch=$cache/real
mkdir -p "$scratch"
export LTBUILD_HOME=${LTBUILD_HOME:-${XDG_DATA_HOME:-$HOME/.local/share}/ltbuild}
# shellcheck disable=SC2034 # for those scripts
ltbuild=${LTBUILD:-$repository/build/ltbuild}

# fails_with TEXT COMMAND...: the command exits with 6, and says this.
fails_with() {
  local status=0
  "${@:2}" >"$scratch/said" 2>&1 || status=$?
  cat "$scratch/said"
  [[ $status == 6 ]] && grep -qF "$1" "$scratch/said"
}

# compare_readers DIRECTORY...: ltbuild reads each library there as LLVM does.
compare_readers() {
  apt_install libgtest-dev librapidcheck-dev llvm-14
  cmake --preset test
  cmake --build build --target read_binary
  python3 -B tests/e2e/readobj.py "$@"
}

# run_checks NAME...: the function check_NAME of each.
run_checks() {
  local check
  for check in "$@"; do
    cd "$repository" || return
    "check_$check"
    echo "passed: $check"
  done
}
