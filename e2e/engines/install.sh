#!/usr/bin/env bash
# Installs the other browsers and the screen reader.
"$(dirname "$0")/../../scripts/install-debian.sh" \
  firefox-esr webkit2gtk-driver fonts-dejavu-core \
  xvfb dbus-x11 openbox xdotool \
  orca at-spi2-core speech-dispatcher speech-dispatcher-espeak-ng
