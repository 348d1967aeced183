#!/usr/bin/env bash
# Installs the named Debian packages, unless they are there.
set -euo pipefail

installed=$(dpkg-query --show --showformat '${db:Status-Status}\n' "$@" 2>/dev/null || true)
if [ "$(grep -cx installed <<<"$installed")" != "$#" ]; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@"
fi
