# The icon and the manifest that go inside both programs.
rsvg_convert = find_program('rsvg-convert')

icon_images = []
foreach size : ['16', '32', '48', '256']
  icon_images += custom_target(
    input: '..' / 'icons' / app_id + '.svg',
    output: f'icon-@size@.png',
    command: [rsvg_convert, '--width', size, '--height', size, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach

program_resources = import('windows').compile_resources(
  'program.rc',
  depend_files: 'program.manifest',
  depends: custom_target(
    input: icon_images,
    output: 'program.ico',
    command: [find_program('icotool'), '--create', '--output', '@OUTPUT@', '@INPUT@'],
  ),
  include_directories: include_directories('.'),
)
