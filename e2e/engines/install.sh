#!/usr/bin/env bash
# Installs the other browsers and the screen reader on Debian, unless they are there.
set -euo pipefail

packages=(
  firefox-esr webkit2gtk-driver fonts-dejavu-core
  xvfb dbus-x11 openbox xdotool
  orca at-spi2-core speech-dispatcher speech-dispatcher-espeak-ng
)

installed=$(dpkg-query --show --showformat '${db:Status-Status}\n' "${packages[@]}" 2>/dev/null || true)
if [ "$(grep -cx installed <<<"$installed")" != "${#packages[@]}" ]; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${packages[@]}"
fi
