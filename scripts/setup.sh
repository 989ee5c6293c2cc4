# Sourced by the other scripts: brings .venv and the built app up to date with the checkout.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

die() {
  echo "$*" >&2
  exit 1
}

find_python() {
  # A distribution's own Python is optimised. One that pyenv has built takes half as long again.
  python=/usr/bin/python3
  [[ $OSTYPE == linux* && :$PATH: == *:/usr/bin:* ]] &&
    $python -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
  for python in python3 python3.{14,13,12,11}; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
  done
  die "Python 3.11 or later is needed, and was not found. See https://www.python.org/downloads/"
}

find_node() {
  # The versions that Vite runs on.
  node -e 'const [a, b] = process.versions.node.split(".").map(Number);
    process.exit(a === 20 ? +(b < 19) : +(a * 100 + b < 2212))' 2>/dev/null &&
    command -v npm >/dev/null ||
    die "Node 20 (from 20.19), or 22.12 or later, is needed, with npm. See https://nodejs.org/"
}

# when_changed NAME MESSAGE STEP PATH...: runs STEP unless it last succeeded on these same files.
when_changed() {
  local stamp=$venv/$1.stamp log=$venv/$1.log message=$2 step=$3 sum
  shift 3
  sum=$(cd "$root" && find "$@" \( -name node_modules -o -name __pycache__ -o -name schema.d.ts \) -prune \
    -o -type f -exec cksum {} + | sort | cksum)
  [[ -f $stamp && $(<"$stamp") == "$root $sum" ]] && return
  echo "$message"
  rm -f "$stamp"
  (cd "$root" && $step) >"$log" 2>&1 || die "$(tail -n 30 "$log")
That failed. The whole output is in $log"
  echo "$root $sum" >"$stamp"
}

set_up_python() {
  local install=(.venv/bin/python -m pip install --constraint constraints.txt --editable ".${1:+[$1]}")
  # 32-bit Raspberry Pi OS boots a 64-bit kernel, by whose name pip would choose packages.
  [[ $(uname -sm) != "Linux aarch64" || $(getconf LONG_BIT) != 32 ]] ||
    install=(linux32 "${install[@]}")
  # Most of the tools' code is never imported, so compiling it ahead is wasted.
  [[ -z $1 ]] || install+=(--no-compile)
  install_python() { "${install[@]}"; }
  when_changed "python$1" "Installing Python packages…" install_python pyproject.toml constraints.txt
}

set_up_app() {
  [[ -d $root/frontend/node_modules ]] || rm -f "$venv/node.stamp"
  [[ -f $root/rummy_service/pwa/index.html ]] || rm -f "$venv/app.stamp"
  when_changed node "Installing Node packages…" "npm --prefix frontend ci" frontend/package-lock.json
  when_changed app "Building the app…" "npm --prefix frontend run build" frontend \
    games/{engine,solver,bots,coach,portable} games/puzzles/path/puzzles.json
}

# set_up [EXTRA]: EXTRA names a group of optional dependencies.
set_up() {
  find_python
  find_node
  if ! "$venv/bin/python" -c 'import pip' 2>/dev/null; then
    "$python" -m venv --clear "$venv" >/dev/null ||
      die "Python cannot make a virtual environment. On Debian or Ubuntu: apt install python3-venv"
  fi
  # A pipeline runs the two at once and, unlike a background job, stops on Ctrl-C.
  { set_up_python "${1:-}" >&3 | set_up_app; } 3>&1
}
