# shellcheck shell=bash
# Driving Meson from a script. Sourced by ./run and .ci/run.

# For make and Ninja: every core, but a single job while the machine is busy with other things.
# shellcheck disable=SC2034
readonly jobs=("-j$(nproc)" "-l$((2 * $(nproc)))")

# For meson test: one more at a time than there are cores, since many tests wait for a while.
# shellcheck disable=SC2034
readonly test_jobs=--num-processes=$(($(nproc) + 1))

# Debian's plain clang-tidy is version 14, which takes twice as long, since it also goes through the
# headers of GLib and GTK.
find_clang_tidy() {
  command -v clang-tidy-22 || command -v clang-tidy
}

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

# configure_full SOURCE BUILD: the one release build that the tests, the .deb and the checks share.
# With WERROR=true a warning is an error.
configure_full() {
  configure "$1" "$2" --buildtype=release --prefix=/usr --strip "-Dwerror=${WERROR:-false}"
}
