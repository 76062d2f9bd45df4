#!/usr/bin/env bash
# Installs the package outside the checkout, from its tarball and from its git URL, and uses it as a user would.
set -euo pipefail
project="$PWD"
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
export DEVTOOLS_HOME="$work/state" XDG_CONFIG_HOME="$work/config" DEVTOOLS_EMBEDDING_MODEL=off

npm pack --silent --pack-destination "$work" >/dev/null

for source in "$work"/devtools-kit-*.tgz "git+file://$project"; do
  app="$(mktemp -d "$work/app-XXXXXX")"
  cd "$app"
  echo '{"private": true, "type": "module"}' >package.json
  npm_config_allow_git=all npm install --loglevel=error "$source"
  cp "$project"/.ci/checks/installed/* .
  node use.mjs
  "$project/node_modules/.bin/tsc" --noEmit --strict --module nodenext --types node --typeRoots "$project/node_modules/@types" use-types.ts
  echo "Works when installed from ${source##*/}"
done
