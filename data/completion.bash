# shellcheck shell=bash
# Completion for search-tutor and search-tutor-cli.

_search_tutor_puzzles() {
  local program=${COMP_WORDS[0]/#\~\//$HOME/}

  "${program%-cli}-cli" techniques 2>/dev/null | awk '/^[a-z]/ { print $1 }'
}

_search_tutor_problems() {
  local program=${COMP_WORDS[0]/#\~\//$HOME/}

  "${program%-cli}-cli" problems 2>/dev/null | awk '/^[^ ]/ { print $1 }'
}

# Prints the techniques, of the puzzle that the command line names if it names one.
_search_tutor_techniques() {
  local program=${COMP_WORDS[0]/#\~\//$HOME/} puzzle=()

  if [[ " ${COMP_WORDS[*]} " =~ \ --puzzle\ (=\ )?([a-z]+)\  ]]; then
    puzzle=(--puzzle "${BASH_REMATCH[2]}")
  fi
  "${program%-cli}-cli" techniques "${puzzle[@]}" 2>/dev/null | awk '/^ / { print $1 }'
}

_search_tutor_options() {
  echo --puzzle --case --strategy --preset --with --without --max-memory --time-limit --encoding --help --version
  case $1 in
    window) echo --step --program --function ;;
    solve | compare | problems) echo --json ;;
    trace) echo --from --count --program --function ;;
    profile) echo --json --function ;;
    check) echo --output ;;
    test) echo --problem --find-line --json --seed --cases --save --csv ;;
    export) echo --step --view --output --program --function ;;
    generate) echo --problem --size --seed ;;
    describe) echo --reference ;;
  esac
  case $1 in
    test | profile | trace | export | generate | describe) echo --no-sandbox ;;
  esac
}

_search_tutor() {
  local commands='solve trace compare check test profile export generate problems describe techniques'
  local current=$2 previous=$3 command=window word choices=

  if [[ $1 == *-cli ]]; then
    command=
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
      [[ -z $command && " $commands " == *" $word "* ]] && command=$word
    done
  fi
  # Bash splits --option=value into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

  case $previous in
    --puzzle) choices=$(_search_tutor_puzzles) ;;
    --problem)
      choices=$(_search_tutor_problems)
      compopt -o plusdirs 2>/dev/null
      ;;
    --strategy) choices='breadth two-way deepening a-star ida-star' ;;
    --preset) choices='none textbook best' ;;
    --with | --without) choices=$(_search_tutor_techniques) ;;
    --encoding) choices='UTF-8 UTF-16LE UTF-16BE GB18030 Big5 Windows-1252' ;;
    --view) choices='tree puzzle graph map handout worksheet grid' ;;
    --cases | --save) compopt -o dirnames 2>/dev/null ;;
    --size) choices='small medium large' ;;
    --case | --max-memory | --time-limit | --step | --from | --count | --seed | --function) ;;
    *)
      if [[ $current == -* ]]; then
        choices=$(_search_tutor_options "$command")
      elif [[ -z $command ]]; then
        choices=$commands
      elif [[ $command != generate && $command != problems && $command != techniques ]]; then
        compopt -o default 2>/dev/null
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}

complete -F _search_tutor search-tutor search-tutor-cli
