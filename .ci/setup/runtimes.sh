# Bun and Deno.
install_runtimes() {
  local home="$CI_CACHE/bun-1.5.0-deno-2.9.6"
  [ -e "$home/.complete" ] || {
    npm install --prefix "$home" --loglevel=error bun@1.5.0 deno@2.9.6 && touch "$home/.complete"
  } || return
  export PATH="$PATH:$home/node_modules/.bin"
}
install_runtimes
