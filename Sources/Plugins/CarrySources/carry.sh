#!/bin/sh
# Writes Swift files into another as string literals, which cost the compiler and the program's start next to nothing.
# usage: carry.sh OUTPUT PRELUDE [MODULE STAGE FILE]...
set -eu

# No carried file has a raw string with this many signs.
literal() {
  echo '########"""'
  cat "$1"
  printf '\n"""########'
}

exec >"$1"
echo 'extension CarriedFile {'
printf 'static let prelude: StaticString = '
literal "$2"
shift 2

printf '\nstatic let all: [CarriedFile] = [\n'
while [ $# -gt 0 ]; do
  printf 'CarriedFile(module: "%s", stage: %s, name: "%s", text: ' "$1" "$2" "${3##*/}"
  literal "$3"
  echo '),'
  shift 3
done
echo ']'
echo '}'
