unit_tests += files(
  'test-language.c',
)

if host_machine.system() == 'windows'
  programs_tests += files('test-job-windows.c')
else
  programs_tests += files('test-sandbox-linux.c')
endif
