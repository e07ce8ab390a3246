programs_sources = files(
  'build.c',
  'diagnostics.c',
  'file-names.c',
  'program.c',
  'run.c',
  'temp-folder.c',
  'testing/campaign.c',
  'testing/crash.c',
  'testing/evidence.c',
  'testing/neighbors.c',
  'testing/parallel.c',
  'testing/placing.c',
  'testing/report.c',
  'testing/roster.c',
  'testing/sample.c',
  'testing/shrink.c',
  'testing/suite.c',
  'testing/tester.c',
  'testing/trial.c',
)

subdir('watch')
