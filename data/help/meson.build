# Help is the pages of docs/, as HTML. A page that another one links to must be listed here.
help_pages = [
  'classes',
  'commands',
  'files',
  'install',
  'map',
  'performance',
  'problems',
  'students',
  'students.zh_CN',
  'teachers',
  'teachers.zh_CN',
  'techniques',
  'testing',
  'watching',
  'wrong-line',
]

# Ubuntu's browsers are confined, and may read /usr/share/doc but not the rest of /usr/share.
help_dir = datadir / 'doc' / meson.project_name()
docs_dir = meson.project_source_root() / 'docs'
cmark = find_program('cmark-gfm')
make_page = find_program('make-page')

help_files = []
foreach page : help_pages
  help_files += custom_target(
    input: docs_dir / page + '.md',
    output: page + '.html',
    command: [make_page, cmark, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: help_dir,
    install_tag: 'doc',
  )
endforeach
install_data('help.css', install_dir: help_dir, install_tag: 'doc')
install_subdir(docs_dir / 'images', install_dir: help_dir, install_tag: 'doc')
