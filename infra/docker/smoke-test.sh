#!/bin/sh
# Checks a site that has the sample community: smoke-test.sh <url> <file with the output of `seed --demo`>
set -eu
url=$1
cookies=$(mktemp)
trap 'rm -f "$cookies"' EXIT

get() {
  path=$1
  shift
  curl --fail --silent --show-error --retry 10 --cookie "$cookies" --cookie-jar "$cookies" "$@" "$url$path"
}

password=$(sed -n 's/.*with the password \([0-9a-f]*\).*/\1/p' "$2")
email=$(sed -n '/with the password/,$p' "$2" | grep -Eo '[^ ]+@[^ ]+' | head -n 1)

get /api/health > /dev/null
get /map | grep -q '<script'
get /api/auth/login --json "{\"email\": \"$email\", \"password\": \"$password\"}" > /dev/null
photo=$(get /api/locations | grep -Eo '/objects/[^"]+' | head -n 1)
get "${photo:?No spot has a photo}" --output /dev/null --write-out '%{content_type}' | grep -q '^image/'
get /api/chat/messages | grep -q '"message"'
echo "The site at $url works."
