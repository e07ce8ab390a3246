core_sources += files(
  'background-job.c',
  'disk-use.c',
  'language.c',
  'tool-choice.c',
)

if host_machine.system() == 'windows'
  core_sources += files(
    'job-windows.c',
    'process-windows.c',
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
  core_sources += files(
    'process-linux.c',
    'sandbox-linux.c',
    'system-linux.c',
    'tools-linux.c',
    'usage-linux.c',
  )
  platform_deps = []
endif
