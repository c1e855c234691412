#!/bin/sh
# Fills in the templates of infra/nginx, as infra/src/servers/nginx-values.ts does for `npm start`, and runs nginx.
set -euf

# Settings become configuration, where other characters have a meaning.
require() {
  if [ "$(printf '%s' "$2" | wc -l)" -gt 0 ] || ! printf '%s\n' "$2" | grep -Eq "$3"; then
    echo "Bad setting $1: Must be $4" >&2
    exit 78
  fi
}

tile_origin='^https?://(\{s\}\.)?([A-Za-z0-9._-]+|\[[0-9a-fA-F:]+\])(:[0-9]+)?'
address='^[][A-Za-z0-9._:-]+$'
require PUBLIC_URL "${PUBLIC_URL:-}" '^https?://' 'an address such as https://swim.example.org'
require TRUSTED_PROXIES "${TRUSTED_PROXIES:-}" '^[0-9a-fA-F.:/, ]*$' 'IP addresses or ranges'
require TILE_URL "${TILE_URL:-}" "^\$|$tile_origin/" 'a URL such as https://tiles.example.org/{z}/{x}/{y}.png'
require OFFLINE "${OFFLINE:-false}" '^(true|false)$' 'true or false'
require NGINX_WORKERS "${NGINX_WORKERS:-2}" '^[1-9][0-9]*$' 'a number'
require RESOLVER "${RESOLVER:-}" "^\$|$address" 'the address of a name server'
require API_GATEWAY "${API_GATEWAY:-}" "$address" 'a host and port'
require SOCKET_GATEWAY "${SOCKET_GATEWAY:=$API_GATEWAY}" "$address" 'a host and port'
require MEDIA_GATEWAY "${MEDIA_GATEWAY:=$API_GATEWAY}" "$address" 'a host and port'

# Without a resolver a name is looked up once, which suits the fixed address of a Kubernetes Service.
servers() {
  if [ -n "${RESOLVER:-}" ]; then
    echo "zone $1 64k; resolver $RESOLVER valid=5s ipv6=off; server $2 resolve max_fails=0;"
  else
    echo "server $2 max_fails=0;"
  fi
}

REAL_IP=''
for range in $(echo "${TRUSTED_PROXIES:-}" | tr ',' ' '); do
  REAL_IP="${REAL_IP}set_real_ip_from $range; "
done
[ -z "$REAL_IP" ] || REAL_IP="${REAL_IP}real_ip_header X-Forwarded-For; real_ip_recursive on;"

[ -n "${TILE_URL:-}" ] || [ "${OFFLINE:-}" = true ] || TILE_URL=https://tile.openstreetmap.org/
TILE_ORIGIN=$(printf '%s\n' "${TILE_URL:-}" | grep -Eo "$tile_origin" | sed 's/{s}/*/')

case $PUBLIC_URL in
  https:*) STRICT_TRANSPORT_SECURITY='max-age=31536000' ;;
  *) STRICT_TRANSPORT_SECURITY='' ;;
esac

GATEWAY_SERVERS=$(servers api "$API_GATEWAY")
SOCKET_SERVERS=$(servers sockets "$SOCKET_GATEWAY")
MEDIA_SERVERS=$(servers media "$MEDIA_GATEWAY")
export GATEWAY_SERVERS SOCKET_SERVERS MEDIA_SERVERS REAL_IP TILE_ORIGIN STRICT_TRANSPORT_SECURITY
export USER='' WORKERS="${NGINX_WORKERS:-2}" ACCESS_LOG=/dev/stdout
export PAGES=pages.conf FRONTEND_ROOT="$PWD/frontend"

prefix="${TMPDIR:-/tmp}/nginx"
mkdir -p "$prefix/temp"
find templates -name '*.conf' ! -name '*-dev.conf' | while read -r template; do
  # nginx's own variables are in lower case, and stay.
  variables=$(grep -Eo '[$][{][A-Z_]+[}]' "$template" || true)
  for name in $(echo "$variables" | tr -cd 'A-Z_\n'); do
    env | grep -q "^$name=" || { echo "$template needs a value for $name" >&2; exit 1; }
  done
  envsubst "$variables" < "$template" > "$prefix/${template##*/}"
done

exec nginx -p "$prefix/" -c nginx.conf -e stderr "$@"
