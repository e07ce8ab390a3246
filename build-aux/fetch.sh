# shellcheck shell=bash
# What the packages for Windows and older Linux fetch, and where they keep it.

# Outside the checkout, so that the libraries outlive it and serve every other one.
readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/search-tutor-build

# rows TABLE: its rows, without comments. A backslash continues a row on the next line.
rows() {
  sed -e '/^#/d' -e '/^$/d' -e ':more' -e '/\\$/ { N; s/ *\\\n */ /; b more }' "$1"
}

# The Debian mirror that this machine's APT uses.
debian_mirror() {
  # shellcheck disable=SC2016 # APT fills this in.
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n '1s,/$,,p' |
    grep . || { echo "APT knows no mirror of Debian. Run apt-get update." >&2 && return 1; }
}

# fetch_from_debian SOURCE FILE SHA256: prints where that file of a source package is cached.
fetch_from_debian() {
  local file=$cache/downloads/$2 initial=${1:0:1} mirror

  [[ $1 != lib* ]] || initial=${1:0:4}
  if ! sha256sum --check --status <<<"$3  $file" 2>/dev/null; then
    mirror=$(debian_mirror) && mkdir -p "$cache/downloads" || return
    quietly /usr/lib/apt/apt-helper download-file "$mirror/pool/main/$initial/$1/$2" "$file" \
      "SHA256:$3" || return
  fi
  echo "$file"
}

# lock NAME: waits for any other build of that part of the cache, and holds it until the exit.
lock() {
  mkdir -p "$cache"
  exec 8>"$cache/$1.lock"
  flock 8
}

# conda_prefix NAME PLATFORM TABLE: prints a prefix that holds these packages of conda-forge.
conda_prefix() {
  local prefix=$cache/$1 packages

  mapfile -t packages < <(rows "$3")
  if [[ $(cat "$prefix/installed" 2>/dev/null) != "${packages[*]}" ]]; then
    if ! command -v micromamba >/dev/null; then
      cat >&2 <<END
This needs the program micromamba, which Debian does not have, so it cannot be installed for you.
It is one file: take bin/micromamba from conda-forge's package "micromamba" for linux-64, or follow
the Mamba project's manual. Put it in a folder on the PATH, such as /usr/local/bin, and run this again.
END
      return 1
    fi
    echo "Fetching ${#packages[@]} packages of conda-forge, once, into $prefix." >&2
    rm -rf "$prefix"
    quietly micromamba create --yes --root-prefix "$cache/mamba" --prefix "$prefix" \
      --platform "$2" --override-channels --channel conda-forge "${packages[@]}" || return
    echo "${packages[*]}" >"$prefix/installed"
  fi
  echo "$prefix"
}
