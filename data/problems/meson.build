# The built-in problems. To add one, make its folder and name it here; see docs/problems.md.
problem_names = [
  'AcWing844',
  'B3625',
  'P1036',
  'P1101',
  'P1126',
  'P1135',
  'P1141',
  'P1162',
  'P1332',
  'P1433',
  'P1434',
  'P1443',
  'P1451',
  'P1596',
  'P1605',
  'P1706',
  'P1746',
  'P1784',
  'P1825',
  'P2036',
  'P2392',
  'P2404',
  'P2895',
  'P3956',
  'POJ3984',
  'YBT1214',
  'YBT1215',
  'YBT1251',
  'YBT1252',
  'YBT1254',
]

problem_entries = []
foreach name : problem_names
  foreach file : ['problem.ini', 'input.txt', 'reference.c', 'sample.in', 'sample.out']
    problem_entries += '<file>@0@/@1@</file>'.format(name, file)
  endforeach
  foreach file : ['gen.c', 'checker.c']
    if import('fs').exists(name / file)
      problem_entries += '<file>@0@/@1@</file>'.format(name, file)
    endif
  endforeach
endforeach

problem_resources = gnome.compile_resources(
  'problems',
  configure_file(
    input: 'problems.xml.in',
    output: 'problems.xml',
    configuration: {'FILES': '\n    '.join(problem_entries)},
  ),
  source_dir: meson.current_source_dir(),
  c_name: 'problems',
)
