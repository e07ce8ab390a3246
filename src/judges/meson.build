core_sources += files('registry.c')

subdir('problem')
subdir('puzzle')
