#!/usr/bin/env bash
# Runs tests on the newest Node: those named as arguments, `test` for all, or by default the ones that cross every door.
set -euo pipefail
source .ci/environment.sh
version=26
home="$CI_CACHE/node-$version"
[ -x "$home/node_modules/.bin/node" ] || npm install --prefix "$home" --loglevel=error "node@$version"
export PATH="$home/node_modules/.bin:$PATH"

[ $# -gt 0 ] || set -- test/project/four-doors packages/core/test/runtime packages/core/test/changes/commit
echo "On Node $(node --version):"
node node_modules/vitest/vitest.mjs run --reporter=dot "$@"
