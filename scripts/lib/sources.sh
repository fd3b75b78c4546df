# shellcheck shell=bash
# The places that tools and libraries come from: conda-forge, upstream git and Debian.

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# conda_prefix NAME PACKAGE...: makes $TOOLS/NAME, unless it already holds just these packages.
conda_prefix() {
  local prefix=$TOOLS/$1 client
  shift
  [ "$(cat "$prefix/.packages" 2>/dev/null)" = "$*" ] && return
  client=$(conda_client) || return 1
  say "Installing $* from conda-forge"
  rm -rf "$prefix"
  quietly "$client" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" || return 1
  echo "$*" >"$prefix/.packages"
}

# expose PREFIX PROGRAM...: puts single programs of a prefix on the scripts' PATH.
expose() {
  local prefix=$1 program
  shift
  mkdir -p "$TOOLS/bin"
  for program in "$@"; do ln -sf "$TOOLS/$prefix/bin/$program" "$TOOLS/bin/$program"; done
  hash -r
}

# clone_upstream URL TAG DESTINATION
clone_upstream() {
  rm -rf "$3.partial"
  GIT_TERMINAL_PROMPT=0 git -c advice.detachedHead=false clone --quiet --depth 1 --branch "$2" "$1" "$3.partial" \
    2>/dev/null && mv "$3.partial" "$3"
}

# debian_source PACKAGE SUITE DESTINATION: needs neither root nor a change to the system's apt set-up.
debian_source() {
  have apt-get || return 1
  local mirror work=$3.partial keyring=/usr/share/keyrings/debian-archive-keyring.gpg
  # shellcheck disable=SC2016 # apt expands these names itself
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
    awk '$1 ~ /\/debian\/?$/ && !seen++ { print $1 }')
  [ -n "$mirror" ] || return 1
  say "Fetching $1 from Debian $2"
  rm -rf "$work"
  mkdir -p "$work/lists/partial" "$work/cache" "$work/source"
  echo "deb-src [signed-by=$keyring] $mirror $2 main" >"$work/sources.list"
  local private=(-o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache")
  quietly apt-get "${private[@]}" update || return 1
  (cd "$work" && quietly apt-get "${private[@]}" source --download-only "$1/$2") || return 1
  tar -xf "$work"/*.orig.tar.?z -C "$work/source" --strip-components 1 || return 1
  mv "$work/source" "$3"
  rm -rf "$work"
}

# debian_install PACKAGE...: only where that asks for no password.
debian_install() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing $* with apt"
  quietly "${as_root[@]}" apt-get update && quietly "${as_root[@]}" apt-get install --yes --no-install-recommends "$@"
}
