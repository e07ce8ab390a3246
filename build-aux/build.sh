# shellcheck shell=bash
# Driving Meson from a script. Sourced by ./run and .ci/run.

# For make and Ninja: every core, but a single job while the machine is busy with other things.
# shellcheck disable=SC2034
readonly jobs=("-j$(nproc)" "-l$((2 * $(nproc)))")

# quietly COMMAND…: shows the command's output only if it fails, and then on standard error.
quietly() {
  local output

  output=$("$@" 2>&1 </dev/null) && return
  echo "$output" >&2
  return 1
}

# configure SOURCE BUILD OPTION…: sets BUILD up, anew if the options or the folders have changed.
configure() {
  local source=$1 build=$2

  [[ -f $build/build.ninja && $(cat "$build/configured" 2>/dev/null) == "$*" ]] && return
  rm -rf "$build"
  quietly meson setup "${@:3}" "$build" "$source" && echo "$*" >"$build/configured"
}
