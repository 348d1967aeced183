#!/usr/bin/env bash
# Starts a throwaway Postgres on loopback for the server's tests, and prints its address.
# It installs Debian's if there is none.
#   export GAMES_TEST_POSTGRES=$(scripts/postgres.sh); npm test; scripts/postgres.sh stop
set -euo pipefail

port=${GAMES_TEST_POSTGRES_PORT:-54329}
folder=${TMPDIR:-/tmp}/games-postgres-$port
newest() { printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1; }

# Postgres refuses to run as root.
run() {
  local command=("$(newest)/$1" "${@:2}")
  [ "$(id -u)" != 0 ] || command=(runuser -u postgres -- "${command[@]}")
  (cd / && "${command[@]}" >&2)
}

if [ -f "$folder/postmaster.pid" ] && run pg_ctl status -s -D "$folder"; then
  run pg_ctl stop -s -D "$folder" -m immediate
fi
rm -rf "$folder"
[ "${1:-}" != stop ] || exit 0

[ -x "$(newest)/initdb" ] || "$(dirname "$0")/install-debian.sh" postgresql >&2

password=$(node -p 'crypto.randomUUID()')
trap 'rm -f "$secret"' EXIT
secret=$(mktemp)
echo "$password" >"$secret"
[ "$(id -u)" != 0 ] || chown postgres "$secret"
run initdb -D "$folder" -U games -A scram-sha-256 --pwfile "$secret" -E UTF8 --no-locale --no-sync --no-instructions
run pg_ctl start -s -w -D "$folder" -l "$folder/log" -o "-h 127.0.0.1 -p $port -k ''"
echo "postgres://games:$password@127.0.0.1:$port/postgres"
