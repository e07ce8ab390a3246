# shellcheck shell=bash
# What the packages for Windows and for older Linux share. Each sets $root and $bundle, the folder
# that it fills.
# shellcheck disable=SC2154

# stage_program BUILD: installs a build whose prefix is /, without what only a desktop's own
# installation would use.
stage_program() {
  quietly ninja -C "$1" "${jobs[@]}"
  rm -rf "$bundle"
  quietly meson install -C "$1" --no-rebuild --destdir "$bundle"
  rm -rf "$bundle"/share/{applications,bash-completion,man,metainfo,mime}
  sed 's/$/\r/' "$root/build-aux/bundle-readme.txt" >"$bundle/README.txt"
}

program_version() {
  sed -n "s/^  version: '\(.*\)',$/\1/p" "$root/meson.build"
}

# add_catalogs LOCALE DOMAIN…: libraries' translations, for the languages that the program has.
add_catalogs() {
  local language domain

  while read -r language; do
    for domain in "${@:2}"; do
      install -Dm644 -t "$bundle/share/locale/$language/LC_MESSAGES" \
        "$1/$language/LC_MESSAGES/$domain.mo"
    done
  done <"$root/po/LINGUAS"
}

# add_schemas PREFIX: GTK's, which its file chooser aborts without.
add_schemas() {
  cp "$1"/share/glib-2.0/schemas/org.gtk.gtk4.*.xml "$bundle/share/glib-2.0/schemas"
  glib-compile-schemas "$bundle/share/glib-2.0/schemas"
}

add_debian_licenses() {
  local package

  for package; do
    install -Dm644 -t "$bundle/licenses/$package" "/usr/share/doc/$package/copyright"
  done
  # Debian's copyright files only refer to these.
  cp -rL /usr/share/common-licenses "$bundle/licenses"
}

# adwaita_icons FILE…: prints the files of the icons that these sources or libraries name.
adwaita_icons() {
  grep -rahoE '[a-z][a-z0-9-]*-symbolic' "$@" | sort -u | sed 's,.*,/&.svg\n/&-rtl.svg,' |
    grep -Ff - <(find /usr/share/icons/Adwaita/ -name '*.svg')
}
