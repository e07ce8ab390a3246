core_sources += files('registry.c')

subdir('puzzle')
