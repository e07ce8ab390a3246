test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings,gc-friendly',
    'G_SLICE': 'always-malloc',
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
    'SEARCH_TUTOR_CLI': cli.full_path(),
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)
test_defines = ['-DSOURCE_DIR="@0@"'.format(meson.project_source_root())]

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'plain/alphametic.c',
    'plain/chain.c',
    'plain/mayan.c',
    'plain/plain.c',
    'plain/random.c',
    'plain/rewrite.c',
    'support/support.c',
    c_args: test_defines,
    dependencies: core_dep,
  ),
  compile_args: test_defines,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

# Each is one file, test-NAME.c.
core_tests = [
  'answers',
  'bounds',
  'check',
  'comparison',
  'conformance',
  'cursor',
  'document',
  'engines',
  'fuzz',
  'generate',
  'layers',
  'lessons',
  'reading',
  'refusals',
  'sentences',
  'storage',
  'timeline',
]

foreach name : core_tests
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 600,
  )
endforeach

test(
  'cli',
  executable('test-cli', 'test-cli.c', dependencies: [support_dep, json_dep]),
  depends: cli,
  env: test_env,
  protocol: 'tap',
  suite: 'core',
  timeout: 600,
)

benchmark(
  'search',
  executable('benchmarks', 'benchmark.c', dependencies: support_dep),
  protocol: 'tap',
  timeout: 600,
)
