platform_sources = files(
  'language.c',
)

if host_machine.system() == 'windows'
  platform_sources += files(
    'system-windows.c',
  )
else
  platform_sources += files(
    'process-linux.c',
    'sandbox-linux.c',
    'system-linux.c',
    'tools-linux.c',
    'usage-linux.c',
  )
endif
