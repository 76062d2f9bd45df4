# Other people's clients of our doors, and a browser for /docs. Only a wrapper for each goes on the PATH.
install_clients() {
  local python="mcp-2.4.1-schemathesis-4.32.5"
  local home="$CI_CACHE/conformance-0.1.16-0.2.0a12-inspector-2.12.0"
  local modules="$home/node_modules"
  command -v chromium >/dev/null || apt_install chromium || return
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv || return
  python_tools "$python" mcp==2.4.1 schemathesis==4.32.5 || return
  # These need a newer Node than we do, so they get one of their own.
  [ -e "$home/.complete" ] || {
    npm install --prefix "$home" --loglevel=error node@24 @modelcontextprotocol/inspector@2.12.0 \
      @modelcontextprotocol/conformance@0.1.16 conformance-next@npm:@modelcontextprotocol/conformance@0.2.0-alpha.12 &&
      touch "$home/.complete"
  } || return

  mkdir -p "$home/wrappers"
  wrap() { printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "${@:2}")" >"$home/wrappers/$1" && chmod +x "$home/wrappers/$1"; }
  wrap python-with-mcp "$CI_CACHE/$python/bin/python" &&
    wrap schemathesis "$CI_CACHE/$python/bin/schemathesis" &&
    wrap mcp-inspector "$modules/.bin/node" "$modules/.bin/mcp-inspector" &&
    wrap mcp-conformance "$modules/.bin/node" "$modules/@modelcontextprotocol/conformance/dist/index.js" &&
    wrap mcp-conformance-next "$modules/.bin/node" "$modules/conformance-next/dist/index.js" &&
    export PATH="$home/wrappers:$PATH"
}
install_clients
