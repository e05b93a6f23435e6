# shellcheck shell=bash
# Sourced by the other scripts: installing from Debian 12 and, for three packages, from its newer
# suites. Those suites get a private source list, so the machine's apt set-up stays as it is.

as_root() {
  if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

installed_version() {
  dpkg-query -W -f '${db:Status-Status} ${Version}\n' "$1" 2>/dev/null |
    sed -n 's/^installed //p' | head -n 1
}

apt_update_once() {
  [[ -n ${apt_is_updated:-} ]] || as_root apt-get update -qq
  apt_is_updated=1
}

apt_get_install() {
  apt_update_once
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# apt_install PACKAGE...: those that are missing.
apt_install() {
  local package missing=()
  for package in "$@"; do
    [[ -n $(installed_version "$package") ]] || missing+=("$package")
  done
  ((${#missing[@]} == 0)) || apt_get_install "${missing[@]}"
}

# The address that this machine's apt has for Debian 12.
debian_mirror() {
  local mirror
  apt_update_once >&2
  # shellcheck disable=SC2016 # apt expands this
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' 'Label: Debian' | sed -n 1p)
  if [[ -z $mirror ]]; then
    echo "apt has no source for Debian 12 (bookworm), which this script needs" >&2
    return 1
  fi
  echo "$mirror"
}

# apt_from deb|deb-src SUITE DIRECTORY ARGUMENT...: apt-get for that suite alone, run in DIRECTORY.
apt_from() {
  local type=$1 suite=$2 directory=$3 mirror
  shift 3
  apt_install debian-archive-keyring
  apt_update_once
  mirror=$(debian_mirror) || return
  local state=$directory/apt
  mkdir -p "$state"/{lists/partial,cache/archives/partial,parts}
  echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" \
    >"$state/sources.list"
  local options=(-qq -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/parts"
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")
  (cd "$directory" && apt-get "${options[@]}" update && apt-get "${options[@]}" "$@")
}

# apt_install_newer SUITE LEAST_VERSION LIBRARY-dev: with its run-time package, if ours is older.
apt_install_newer() {
  local suite=$1 least=$2 package=$3 directory runtime
  if dpkg --compare-versions "$(installed_version "$package")" ge "$least"; then
    return
  fi
  apt_update_once
  if dpkg --compare-versions "$(apt-cache policy "$package" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')" ge "$least"; then
    apt_get_install "$package" # a newer system, such as a hosted runner's Ubuntu
    return
  fi
  directory=$(mktemp -d)
  chmod 755 "$directory"
  apt_from deb "$suite" "$directory" download "$package/$suite"
  runtime=$(dpkg-deb -f "$directory"/*.deb Depends | tr ',' '\n' | awk '$2 == "(=" { print $1 }')
  apt_from deb "$suite" "$directory" download "$runtime/$suite"
  apt_get_install "$directory"/*.deb
  rm -rf "$directory"
}

# What it takes to compile ltbuild and to run it.
install_ltbuild_dependencies() {
  apt_install ca-certificates cmake g++ git ninja-build patchelf pkgconf python3 \
    libarchive-dev libcli11-dev libcurl4-openssl-dev libfmt-dev libpugixml-dev libssl-dev \
    libyaml-cpp-dev nlohmann-json3-dev
  apt_install_newer bookworm-backports 1.7 libgit2-dev # Debian 12's 1.5 cannot fetch shallowly
}
