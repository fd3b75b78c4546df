# shellcheck shell=bash
# Paths and small helpers for every script. Source it; do not run it.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
TOOLS=${REVERSI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/reversi}
JOBS=${REVERSI_JOBS:-$(getconf _NPROCESSORS_ONLN)}
export ROOT JOBS
export REVERSI_TOOLS=$TOOLS
# A program is there only if the user's own was missing or too old.
export PATH=$TOOLS/bin:$PATH

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# at_least VERSION MINIMUM
at_least() { [ "$(printf '%s\n%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# version_of PROGRAM: the first dotted number that it prints, or 0 when it is missing.
version_of() {
  local found
  found=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | head -n 1) || true
  echo "${found:-0}"
}

# recent PROGRAM MINIMUM
recent() { at_least "$(version_of "$1")" "$2"; }

# in_background COMMAND...: runs it in a process group of its own, which ends with the script, however that ends.
BACKGROUND=""
in_background() {
  set -m
  "$@" </dev/null &
  set +m
  BACKGROUND="$BACKGROUND $!"
  trap 'for job in $BACKGROUND; do kill -- "-$job" 2>/dev/null || true; done' EXIT
}

# await_background: fails if any of those commands does.
await_background() {
  local job
  for job in $BACKGROUND; do
    wait "$job"
    BACKGROUND=${BACKGROUND#" $job"}
  done
}

# quietly COMMAND...: shows the output only when the command fails.
quietly() {
  local log status=0
  log=$(mktemp)
  "$@" >"$log" 2>&1 || status=$?
  [ "$status" = 0 ] || tail -n 60 "$log" >&2
  rm -f "$log"
  return "$status"
}

# build_preset PRESET [TARGET...]: configures build/PRESET when that is new, and builds it.
build_preset() (
  local preset=$1 configure=(cmake)
  shift
  cd "$ROOT" || exit
  if [ "$preset" = wasm ] || [ "$preset" = page ]; then
    # shellcheck source=/dev/null
    . "$TOOLS/emscripten.sh"
    configure=(emcmake cmake)
  fi
  say "Building $preset"
  local wanted=${REVERSI_WERROR:-}
  if [ ! -f "build/$preset/build.ninja" ] ||
    { [ -n "$wanted" ] && ! grep -qx "REVERSI_WERROR:BOOL=$wanted" "build/$preset/CMakeCache.txt"; }; then
    quietly "${configure[@]}" --preset "$preset" "-DREVERSI_WERROR=${wanted:-OFF}" || exit
  fi
  cmake --build "build/$preset" --parallel "$JOBS" --target "${@:-all}"
)

# emscripten_setting NAME
emscripten_setting() (
  # shellcheck source=/dev/null
  . "$TOOLS/emscripten.sh"
  em-config "$1"
)
