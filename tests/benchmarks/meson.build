benchmark(
  'search',
  executable('benchmark-search', 'search.c', dependencies: support_dep),
  timeout: 600,
)

benchmark(
  'grid',
  executable('benchmark-grid', 'grid.c', dependencies: support_dep),
  timeout: 600,
)

benchmark(
  'maze',
  executable('benchmark-maze', 'maze.c', dependencies: support_dep),
  depends: cli,
  env: {'SEARCH_TUTOR_CLI': cli.full_path()},
  timeout: 1800,
)

benchmark(
  'commands',
  executable('benchmark-commands', 'commands.c', dependencies: support_dep),
  depends: cli,
  env: test_env,
  timeout: 600,
)

benchmark(
  'ordinary',
  executable('benchmark-ordinary', 'ordinary.c', dependencies: support_dep),
  timeout: 1800,
)

if host_machine.system() != 'windows'
  benchmark(
    'running',
    executable('benchmark-running', 'running.c', dependencies: support_dep),
    timeout: 600,
  )
endif

benchmark(
  'testing',
  executable('benchmark-testing', 'testing.c', dependencies: support_dep),
  depends: cli,
  env: test_env,
  timeout: 3000,
)

watch = executable('benchmark-watch', 'watch.c', dependencies: support_dep)

foreach name : ['calls', 'grid']
  benchmark('watch-' + name, watch, args: ['-p', '/watch/' + name], timeout: 600)
endforeach

# These run the real window. Each maze has a process of its own, since its peak of memory is measured.
on_display = [
  '--auto-servernum',
  '--server-args=-screen 0 1366x768x24 -noreset',
  dbus_run_session.full_path(),
]
actions = executable('benchmark-actions', 'actions.c', link_with: harness, dependencies: [support_dep, app_dep])
frames = executable('benchmark-frames', 'frames.c', dependencies: [support_dep, app_dep])
maze_window = executable('benchmark-maze-window', 'maze-window.c', dependencies: [support_dep, app_dep])

foreach name, command : {
  'actions': [actions],
  'frames': [frames],
  'maze-wave': [maze_window, '-p', '/maze/wave'],
  'maze-lake': [maze_window, '-p', '/maze/lake'],
  'maze-drag': [maze_window, '-p', '/maze/drag'],
}
  benchmark(name, xvfb_run, args: on_display + command, depends: compiled_schemas, env: window_env, timeout: 600)
endforeach
