# shellcheck shell=bash
# Sourced by the other scripts: programs from conda-forge, for checks that Debian 12 cannot serve.

cache=${LTBUILD_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ltbuild-ci}

# conda_prefix NAME PACKAGE...: prints a prefix that has the packages, and makes it the first time.
conda_prefix() {
  local prefix=$cache/conda/$1
  shift
  if [[ $(cat "$prefix/packages" 2>/dev/null) != "$*" ]]; then
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 || return
    echo "$*" >"$prefix/packages"
  fi
  echo "$prefix"
}

# have_conda CHECK: whether the check can run. Says if it is skipped, which CI does not allow.
have_conda() {
  ! command -v micromamba >/dev/null || return 0
  if [[ -n ${CI:-} ]]; then
    echo "$1 needs micromamba, and may not be skipped in CI" >&2
    exit 1
  fi
  echo "skipped $1: it needs micromamba"
  return 1
}
