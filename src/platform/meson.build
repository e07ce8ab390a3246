platform_sources += files(
  'background-job.c',
  'disk-use.c',
  'language.c',
  'sandbox.c',
  'tool-choice.c',
)

if host_machine.system() == 'windows'
  platform_sources += files(
    'job-windows.c',
    'pages-windows.c',
    'process-windows.c',
    'sandbox-windows.c',
    'system-windows.c',
    'tools-windows.c',
  )
  platform_deps = [cc.find_library('shlwapi'), dependency('intl')]
  executable(
    'launcher',
    'launcher-windows.c',
    program_resources,
    dependencies: platform_deps[0],
    win_subsystem: 'windows',
  )
else
  platform_sources += files(
    'bubblewrap-linux.c',
    'landlock-linux.c',
    'pages-linux.c',
    'process-linux.c',
    'sandbox-linux.c',
    'system-linux.c',
    'tools-linux.c',
    'usage-linux.c',
  )
  platform_deps = []

  # It runs in the sandbox, which may hide what the sanitizers need.
  keeper = executable('keeper', 'linux/keeper.c', override_options: ['b_sanitize=none'])
  platform_sources += gnome.compile_resources(
    'keeper-resources',
    'linux/resources.xml',
    dependencies: custom_target(
      'keeper-image',
      input: keeper,
      output: 'keeper.bin',
      command: ['cp', '@INPUT@', '@OUTPUT@'],
    ),
    c_name: 'keeper',
  )
endif
