#!/usr/bin/env bash
# ci/bench.sh [fetch] [merge] [cache]: benchmarks, each against its baseline in the same run. Run
# ci/quickstart.sh first. RECIPE names the Debian recipe that the last two build.
set -euo pipefail
cd "$(dirname "$0")/.."
source ci/checks.sh

check_fetch() {
  python3 -B tests/e2e/bench_fetch.py
}

# build_in HOME [FLAG...]: prints the milliseconds from nothing to the compile, and those of the compile.
build_in() {
  local build=(env LTBUILD_HOME="$1" "$ltbuild" --recipe "${RECIPE:-debian12-c10-v2.6.0}" "${@:2}")
  local stage start
  mkdir -p "$1"
  ln -s "$LTBUILD_HOME/debian" "$1/debian"
  for stage in configure compile; do
    start=$(date +%s%3N)
    "${build[@]}" --until $stage >&2 || return
    printf '%s ' $(($(date +%s%3N) - start))
  done
}

check_merge() {
  local alone merged
  rm -rf "$scratch/merge"
  alone=$(CCACHE_DISABLE=1 build_in "$scratch/merge/alone" --no-merge)
  merged=$(CCACHE_DISABLE=1 build_in "$scratch/merge/merged")
  echo "$alone $merged" | awk '{
    printf "compile: %.1f s alone, %.1f s merged, %.1f x\n", $2 / 1000, $4 / 1000, $2 / $4 }'
}

check_cache() {
  local cold warm
  apt_install ccache
  rm -rf "$scratch/cache"
  export CCACHE_DIR=$scratch/cache/ccache
  cold=$(build_in "$scratch/cache/first")
  ccache --zero-stats
  warm=$(build_in "$scratch/cache/another/home")
  ccache --show-stats
  echo "$cold $warm" | awk '{
    printf "compile: %.1f s cold, %.1f s warm, %.1f x\n", $2 / 1000, $4 / 1000, $2 / $4
    printf "with fetch and configure: %.1f x\n", ($1 + $2) / ($3 + $4) }'
}

(($# > 0)) || set -- fetch merge cache
run_checks "$@"
