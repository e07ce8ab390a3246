# shellcheck shell=bash
# The system packages that ./run and .ci/run need, and how to get them. Sourced by both.
#
# A row is: the group, how to tell on any system that the package is there, and its name on Debian,
# Fedora and Arch. The probe is a command, "pc:" and a pkg-config module, or "-" for a package
# that the program can start without.
readonly PACKAGES='
build    cc                           gcc                     gcc                        gcc
build    -                            libc6-dev               glibc-devel                glibc
build    meson                        meson                   meson                      meson
build    ninja                        ninja-build             ninja-build                ninja
build    pkg-config                   pkgconf                 pkgconf-pkg-config         pkgconf
build    msgfmt                       gettext                 gettext                    gettext
build    cmark-gfm                    cmark-gfm               cmark-gfm                  cmark-gfm
build    pc:gio-2.0>=2.74             libglib2.0-dev          glib2-devel                glib2-devel
build    pc:gtk4>=4.8                 libgtk-4-dev            gtk4-devel                 gtk4
build    pc:libadwaita-1>=1.2         libadwaita-1-dev        libadwaita-devel           libadwaita
build    pc:gtksourceview-5>=5.6      libgtksourceview-5-dev  gtksourceview5-devel       gtksourceview5
build    pc:jansson                   libjansson-dev          jansson-devel              jansson
build    -                            libgtk-4-bin            gtk4                       gtk-update-icon-cache
build    xmllint                      libxml2-utils           libxml2                    libxml2
build    update-desktop-database      desktop-file-utils      desktop-file-utils         desktop-file-utils
build    update-mime-database         shared-mime-info        shared-mime-info           shared-mime-info
build    -                            dconf-gsettings-backend dconf                      dconf
build    -                            adwaita-icon-theme      adwaita-icon-theme         adwaita-icon-theme
build    -                            librsvg2-common         librsvg2                   librsvg
build    -                            fonts-cantarell         abattis-cantarell-fonts    cantarell-fonts
build    -                            fonts-dejavu-core       dejavu-sans-fonts          ttf-dejavu
build    -                            fonts-noto-cjk          google-noto-sans-cjk-fonts noto-fonts-cjk
build    -                            g++                     gcc-c++                    gcc
build    -                            bubblewrap              bubblewrap                 bubblewrap
test     xvfb-run                     xvfb                    xorg-x11-server-Xvfb       xorg-server-xvfb
test     xauth                        xauth                   xorg-x11-xauth             xorg-xauth
test     dbus-run-session             dbus                    dbus-daemon                dbus
test     appstreamcli                 appstream               appstream                  appstream
test     groff                        groff-base              groff-base                 groff
package  dpkg-shlibdeps               dpkg-dev                dpkg-dev                   dpkg
lint     ccache                       ccache                  ccache                     ccache
lint     ld.lld                       lld                     lld                        lld
lint     clang-format                 clang-format            clang-tools-extra          clang
lint     clang-tidy                   clang-tidy-22           clang-tools-extra          clang
lint     -                            mingw-w64-x86-64-dev    mingw64-headers            mingw-w64-headers
lint     shellcheck                   shellcheck              ShellCheck                 shellcheck
'

# The packages for Windows and for older Linux are built and tested on Debian only, since they take
# files from it. A row is a group and its packages.
readonly DEBIAN_PACKAGES='
windows      gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 libz-mingw-w64-dev
windows      cmake make bzip2 xz-utils sassc icoutils librsvg2-bin zip
portable     patchelf binutils xz-utils jq
drive        xvfb xauth openbox xdotool imagemagick
wine         wine wine64 unzip locales
old-root     debootstrap bubblewrap
'

# Prints the rows of the given groups, without the group.
package_rows() {
  local group row

  while read -r group row; do
    if [[ -n $group && " $* " == *" $group "* ]]; then
      echo "$row"
    fi
  done <<<"$PACKAGES"
}

debian_names() {
  local group names

  package_rows "$@" | awk '{ print $2 }'
  while read -r group names; do
    if [[ -n $group && " $* " == *" $group "* ]]; then
      tr ' ' '\n' <<<"$names"
    fi
  done <<<"$DEBIAN_PACKAGES"
}

probe_finds() {
  local module=${1#pc:}

  case $1 in
    -) true ;;
    pc:*) pkg-config --exists "${module/>=/ >= }" 2>/dev/null ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

install_on_debian() {
  local installed name missing=() as_root=()

  installed=$(dpkg-query --show --showformat='${db:Status-Status}:${Package}\n')
  while read -r name; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed:$name"$'\n'* ]] || missing+=("$name")
  done < <(debian_names "$@")
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing packages: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi
  # One unreachable source fails the update, though the lists that matter may be in order.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" && return
  echo "That failed. As root, run: apt-get install ${missing[*]}"
  return 1
}

name_missing_packages() {
  local probe on_debian on_fedora on_arch missing=() debian=() fedora=() arch=()

  while read -r probe on_debian on_fedora on_arch; do
    probe_finds "$probe" || missing+=("${probe#pc:}")
    debian+=("$on_debian") fedora+=("$on_fedora") arch+=("$on_arch")
  done < <(package_rows "$@")
  ((${#missing[@]} > 0)) || return 0

  echo "Missing or too old: ${missing[*]}"
  echo "Install these packages, or your system's equivalents, and run this again."
  echo "  Ubuntu: sudo apt-get install ${debian[*]}"
  echo "  Fedora: sudo dnf install ${fedora[*]}"
  echo "  Arch:   sudo pacman -S --needed ${arch[*]}"
  return 1
}

# Makes sure of the given groups. Standard input and output are left to the caller's command.
need_packages() {
  if grep -qsx 'ID=debian' /etc/os-release; then
    install_on_debian "$@"
  else
    name_missing_packages "$@"
  fi </dev/null >&2
}
