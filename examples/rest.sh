#!/bin/sh
# REST from curl: write a file, edit it, approve its deletion. Start a server in a scratch folder first:
#
#   export DEVTOOLS_TOKEN=$(openssl rand -hex 16)
#   devtools serve &
#   sh examples/rest.sh http://127.0.0.1:1337
set -eu
server=${1:-http://127.0.0.1:1337}

post() {
  curl --silent --show-error --noproxy 127.0.0.1,localhost "$server/v1/$1" --data "$2" \
    --header "Authorization: Bearer $DEVTOOLS_TOKEN" \
    --header "Content-Type: application/json" \
    --header "Devtools-Session: example"
  echo
}

post tools/file_write '{"path": "greeting.txt", "content": "Hello, world\n"}'
post tools/file_edit '{"path": "greeting.txt", "old_string": "world", "new_string": "REST"}'
post tools/file_read '{"path": "greeting.txt"}'

# A delete needs approval. The reply holds the question; once it is answered, the same call passes.
question=$(post tools/file_delete '{"path": "greeting.txt"}')
printf '%s\n' "$question"
id=$(printf '%s' "$question" | node -p 'JSON.parse(fs.readFileSync(0, "utf8")).data.approval.id')
post "approvals/$id" '{"allow": true}'
post tools/file_delete '{"path": "greeting.txt"}'
