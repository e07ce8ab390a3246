# shellcheck shell=bash
# Uses an unpacked package as a Chinese teacher would, through its command and its window's keys.
#
# The script that sources this runs on a display of its own, and in a folder with a Chinese name. It
# sets $root and $shots, and defines "cli" and "window", which run the two programs.
# shellcheck disable=SC2154

fail() {
  echo "FAILED: $*" >&2
  import -window root "$shots/failure.png"
  exit 1
}

# await COMMAND…: repeats it until it succeeds, for a minute or so.
await() {
  local try

  for ((try = 0; try < 120; try++)); do
    "$@" &>/dev/null && return
    sleep 0.5
  done
  fail "this never came true: $*"
}

list_puzzles() {
  cli techniques | grep -v '^ '
}

check_answers() {
  local input

  cli generate --puzzle "$1" --size small >"题目 $1.in"
  cli solve --puzzle "$1" <"题目 $1.in" >答案.out
  cli check --puzzle "$1" --output 答案.out "题目 $1.in" >/dev/null
  ! grep -q $'\r' 答案.out || fail "the answer to $1 has carriage returns"
  for input in "$root/tests/data/small/$1"/sample.i[n]; do
    [[ ! -f $input ]] || cli solve <"$input" | cmp - "${input%.in}.out"
  done
}

check_exports() {
  local ending

  for ending in svg pdf png puzzle; do
    cli export --puzzle "$1" --step 0 -o "图 $1.$ending" "题目 $1.in"
  done
  grep -q '</svg>' "图 $1.svg" || fail "the SVG of $1 is not whole"
  grep -qa '%%EOF' "图 $1.pdf" || fail "the PDF of $1 is not whole"
  (($(identify -format %k "图 $1.png") > 20)) || fail "the PNG of $1 is blank"
}

check_command() {
  local puzzle complaint

  for puzzle in "${puzzles[@]}"; do
    echo "The command: $puzzle"
    check_answers "$puzzle"
    check_exports "$puzzle"
  done
  complaint=$(cli solve 没有.in 2>&1) && fail "a missing file was read"
  [[ $complaint == 没有.in*无法读取* ]] || fail "this is not in Chinese: $complaint"
}

# What the command needs before it runs a program here.
consent=()

# expect_json PATTERN ARGUMENT…: the command's output matches, whatever its status.
expect_json() {
  local report

  report=$(cli "${@:2}" --json "${consent[@]}" 2>errors.log) || true
  # shellcheck disable=SC2053 # It is a pattern.
  [[ $report == *$1* ]] || fail "${*:2} lacks $1: $report $(cat errors.log)"
}

check_programs() {
  cp "$root/tests/packages/chain.cpp" 张三.cpp
  cp "$root/tests/packages/queue.cpp" "$root/tests/data/small/chain/sample.in" .
  sed 's/used\[i\] == 2/used[i] == 1/' 张三.cpp >李四.cpp
  echo "The command: test"
  expect_json '张三*"chain"*"passed"*李四*"wrong"*"once-only"' test 张三.cpp 李四.cpp
  echo "The command: profile"
  expect_json '"output":"23\\n","function":"dfs","calls":37,' profile 张三.cpp sample.in
  expect_json '"output":"5\\n","function":null,"calls":19,' profile queue.cpp sample.in
}

# The wrong line is sought in a program with few inputs, since Wine is slow to start each run.
check_problem() {
  cp "$root/tests/packages/streets.cpp" 王五.cpp
  cp "$root/data/problems/P1746/sample.in" 地图.in
  cp "$root/tests/packages/sums.cpp" 赵六.cpp
  echo "The command: a built-in problem"
  expect_json '"problem":"P1746","verdict":"passed"' test 王五.cpp
  echo "The command: the wrong line"
  expect_json '"verdict":"wrong"*"suspect":{"line":6,' test --find-line 赵六.cpp
  echo "The command: a watched grid"
  expect_json '"grid":{"arrays":?"city","dist"?,"rows":?1,3?,"columns":?1,3?}' profile 王五.cpp 地图.in
}

find_window() {
  xdotool search --onlyvisible --name "$1"
}

# open_window TITLE ARGUMENT…
open_window() {
  window "${@:2}" 2>>window.log &
  window_job=$!
  await find_window "$1"
  xdotool windowactivate --sync "$(find_window "$1" | tail -n 1)"
  sleep 2
}

has_no_window() {
  ! find_window 搜索与剪枝
}

# $complaints may hold a pattern of what the window must not log, and $expected of the exceptions.
close_window() {
  xdotool key ctrl+q
  await has_no_window
  wait "$window_job" || fail "the window ended with status $?"
  ! grep -vE "${expected:-^$}" window.log | grep -E "${complaints:-CRITICAL}|Fontconfig" || fail "the window complained"
}

shoot() {
  sleep 1
  import -window root "$shots/$1.png"
}

# saves LINE FILE. A step takes a moment, so Save is pressed until the file shows it.
saves() {
  xdotool key ctrl+s
  sleep 0.5
  grep -qxF "$1" "$2"
}

check_fit() {
  local X Y WIDTH HEIGHT

  eval "$(xdotool getactivewindow getwindowgeometry --shell | grep -E '^(X|Y|WIDTH|HEIGHT)=')"
  ((X + WIDTH <= 1366 && Y + HEIGHT <= 768)) || fail "the window is $WIDTH×$HEIGHT at $X, $Y"
}

# Each start opens a puzzle, steps and saves. The last must also find its tab again.
check_window() {
  local puzzle

  for puzzle in "${puzzles[@]}"; do
    echo "The window: $puzzle"
    open_window "图 $puzzle" "图 $puzzle.puzzle"
    check_fit
    xdotool key --delay 200 Right Right
    await saves Step=2 "图 $puzzle.puzzle"
    shoot "$puzzle"
    close_window
  done
  echo "The window: a restart"
  open_window "图 $puzzle"
  xdotool key Left
  await saves Step=1 "图 $puzzle.puzzle"
  close_window
}

# check_save_as TYPED FILE. The file chooser is GTK's on Linux, and the system's own on Windows.
check_save_as() {
  echo "The window: Save As"
  open_window "图 ${puzzles[0]}" "图 ${puzzles[0]}.puzzle"
  xdotool key ctrl+shift+s
  await find_window '^(保存|另存)'
  shoot save-as
  xdotool key Home shift+End type --delay 100 "$1"
  xdotool sleep 1 key Return
  await grep -qx Step=2 "$2"
  close_window
}

# shows COLOR [PIXELS]: the screen has more than so many pixels of it, or than a speck.
shows() {
  (($(import -window root miff:- | convert - -fuzz 3% -fill black +opaque "$1" -fill white \
    -opaque "$1" -format '%[fx:round(mean*w*h)]' info:) > ${2:-50}))
}

# Only a verdict has the button Watch My Program on It. Run Anyway is asked where there is no sandbox.
watches_failure() {
  find_window '^观察 李四' || { xdotool key alt+r alt+m && sleep 1 && false; }
}

# The colors are those of a keyword, which takes GtkSourceView's data, and of a step's line.
check_source_file() {
  echo "The window: Test and Watch"
  open_window 李四.cpp 李四.cpp
  await shows '#c64600'
  shoot source
  xdotool key alt+t
  await watches_failure
  await shows '#d3e5fa'
  shoot watch
  xdotool key ctrl+w
  await find_window '^李四'
  shoot test
  close_window
}

# Watch It Reach This Line comes only after Show the Change, and that only once a line is found.
watches_line() {
  find_window '^观察 赵六' || { xdotool key alt+r alt+h alt+l && sleep 2 && false; }
}

# The color is that of a cell that the program has expanded. Under Wine, no window has the keys after a
# question that came with the start.
shows_walked_grid() {
  xdotool key alt+r
  xdotool windowactivate "$(find_window '^观察 王五' | tail -n 1)" sleep 0.5 key Right Right Right
  shows '#adc9ed' 5000
}

check_wrong_line() {
  echo "The window: the wrong line"
  open_window 赵六.cpp 赵六.cpp
  await shows '#c64600'
  xdotool key alt+t
  await watches_line
  xdotool key ctrl+w
  await find_window '^赵六'
  shoot wrong-line
  close_window
}

check_grid() {
  echo "The window: a watched grid"
  open_window '^观察 王五' --program 王五.cpp 地图.in
  await shows_walked_grid
  shoot grid
  close_window
}

start_desktop() {
  rm -rf "$shots"
  mkdir -p "$shots"
  openbox &>/dev/null &
  mapfile -t puzzles < <(list_puzzles)
  ((${#puzzles[@]} > 0)) || fail "the command lists no puzzle"
}
