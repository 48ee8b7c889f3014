#!/bin/sh
# Usage: system-packages.sh venv|pango|chromium|firefox|npm PYTHON
# Installs what pip cannot, if it is missing. Without the rights to do so, it prints the command to run.
set -eu
need=$1 python=$2

present() {
  case $need in
    venv) "$python" -c 'import ensurepip' 2>/dev/null ;;
    chromium) [ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null || command -v chromium-browser >/dev/null ;;
    firefox) command -v firefox >/dev/null || command -v firefox-esr >/dev/null ;;
    npm) command -v npm >/dev/null ;;
    pango)
      if [ "$(uname)" = Darwin ]; then
        brew list pango >/dev/null 2>&1
      else
        "$python" -c 'from ctypes import CDLL
for name in "pango-1.0", "pangoft2-1.0", "harfbuzz-subset": CDLL(f"lib{name}.so.0")' 2>/dev/null
      fi ;;
  esac
}

stop() {
  printf '%s\n' "$@" >&2
  exit 2
}

"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
  stop "Gazetteer needs Python 3.11 or later. Name one, as in: make book PYTHON=python3.12"
present && exit 0

case $need in
  venv) debian=$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])') homebrew=python ;;
  pango) debian="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0" homebrew=pango ;;
  chromium) debian=chromium homebrew=chromium ;;
  firefox) debian=firefox-esr homebrew=firefox ;;
  npm) debian=npm homebrew=node ;;
esac

if [ "$(uname)" = Darwin ]; then
  command -v brew >/dev/null || stop "Install Homebrew, then run:" "  brew install $homebrew"
  exec brew install $homebrew
fi
command -v apt-get >/dev/null || stop "Install your system's packages for these, then run make again:" "  $debian"

by_hand="  sudo apt-get update && sudo apt-get install -y $debian"
sudo=
if [ "$(id -u)" != 0 ]; then
  { sudo -n true || { [ -t 0 ] && sudo -v; }; } 2>/dev/null || stop "Ask for these packages, then run make again:" "$by_hand"
  sudo=sudo
fi
echo "Installing $debian"
$sudo apt-get update -qq || true # One unreachable source need not stop the rest.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $debian >/dev/null ||
  stop "That failed. Install them, then run make again:" "$by_hand"
