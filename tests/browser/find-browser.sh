# shellcheck shell=bash
# Prints the path of a Chromium for the browser tests, installing one if there is none.
# Sourced by build.sh.

find_browser() {
  if [ -n "${CHROMIUM:-}" ]; then
    echo "$CHROMIUM"
  elif ! (command -v chromium || command -v google-chrome || command -v chromium-browser); then
    install_browser
  fi
}

install_browser() {
  # Debian's package also brings the system libraries, which a bare container lacks.
  if [ "$(id -u)" = 0 ] && grep -qsx 'ID=debian' /etc/os-release; then
    (apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium) >&2
    command -v chromium
  elif playwright install --no-shell chromium >&2; then
    node -p "require('@playwright/test').chromium.executablePath()"
  else
    fail "found no browser and could not download one. Install Chromium, or set CHROMIUM to its path."
  fi
}
