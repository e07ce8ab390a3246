unit_tests += files(
  'test-language.c',
)

if host_machine.system() == 'windows'
  programs_tests += files('test-job-windows.c')
endif
