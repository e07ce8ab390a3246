test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings,gc-friendly',
    'G_SLICE': 'always-malloc',
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
    # Meson would have malloc() fill every block. The sanitizers find the same faults.
    'MALLOC_PERTURB_': '0',
    'SEARCH_TUTOR_CLI': cli.full_path(),
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
    'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
    'XDG_STATE_HOME': meson.current_build_dir() / 'state',
  },
)
test_defines = ['-DSOURCE_DIR="@0@"'.format(meson.project_source_root())]

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'plain/alphametic.c',
    'plain/chain.c',
    'plain/mayan.c',
    'plain/maze.c',
    'plain/ordinary.c',
    'plain/plain.c',
    'plain/queens.c',
    'plain/random.c',
    'plain/rewrite.c',
    'plain/sticks.c',
    'plain/tiles.c',
    'support/facts.c',
    'support/support.c',
    'support/toy.c',
    c_args: test_defines,
    dependencies: core_dep,
  ),
  compile_args: test_defines,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

# Each folder adds its files to these suites. A file is one program, and test-NAME.c is the test NAME.
unit_tests = files('test-layers.c') # need neither a compiler nor a window
programs_tests = [] # build and run programs
window_tests = [] # run the real window

subdir('app')
subdir('cli')
subdir('document')
subdir('judges')
subdir('platform')
subdir('programs')
subdir('puzzles')
subdir('scenes')
subdir('search')
subdir('tools')
subdir('tutor')
subdir('watch')

fs = import('fs')

# These start first, so that no core is left waiting for one of them at the end.
long_tests = ['test-conformance', 'test-listings', 'test-pictures', 'test-testing', 'test-verdicts']

foreach suite, sources : {'unit': unit_tests, 'programs': programs_tests}
  foreach source : sources
    program = fs.stem(source)
    test(
      program.replace('test-', ''),
      executable(program, source, dependencies: [support_dep, json_dep]),
      depends: cli,
      env: test_env,
      priority: program in long_tests ? 1 : 0,
      protocol: 'tap',
      suite: suite,
      timeout: 600,
    )
  endforeach
endforeach

# The real window, on a display and a session bus of its own.
xvfb_run = find_program('xvfb-run', required: false, disabler: true)
dbus_run_session = find_program('dbus-run-session', required: false, disabler: true)

window_env = test_env
window_env.set('ADW_DISABLE_PORTAL', '1')
window_env.set('GDK_BACKEND', 'x11')
window_env.set('GDK_DEBUG', 'gl-disable')
window_env.set('GIO_USE_VFS', 'local')
window_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
window_env.set('GSK_RENDERER', 'cairo')
window_env.set('GTK_A11Y', 'test')
window_env.set('SEARCH_TUTOR', app.full_path())

harness = static_library('harness', 'app/harness.c', dependencies: [support_dep, app_dep])

# Each looks for a free display from a number of its own, or two could choose the same at once.
display = 200
foreach source : window_tests
  program = fs.stem(source)
  display += 10
  test(
    program.replace('test-', ''),
    xvfb_run,
    args: [
      '--server-num=@0@'.format(display),
      '--auto-servernum',
      '--server-args=-screen 0 1366x768x24 -noreset',
      dbus_run_session.full_path(),
      executable(program, source, link_with: harness, dependencies: [support_dep, app_dep]),
    ],
    depends: [app, compiled_schemas],
    env: window_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
  )
endforeach

subdir('benchmarks')
