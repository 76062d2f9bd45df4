# The language servers. Python's and Go's come from `devtools install`, as a user's do.
install_language_servers() {
  local home="$CI_CACHE/language-servers-1" conda="$CI_CACHE/jdtls-1.57-rust-src-1.95"
  command -v go >/dev/null || apt_install golang-go || return
  [ -e "$home/.complete" ] || {
    node scripts/setup.mjs && DEVTOOLS_HOME="$home" node bin/devtools.js install python go && touch "$home/.complete"
  } || return
  # `devtools install rust` needs rustup's own download site, so these come from the system's packages.
  apt_install rust-web-analyzer clangd-19 || return
  [ -e "$conda/.complete" ] || {
    micromamba create -q -y -p "$conda" -c conda-forge --no-deps jdtls=1.57 rust-src=1.95 && touch "$conda/.complete"
  } || return
  # jdtls needs a newer Java than the default one: it gets the newest that the machine has.
  local java
  java="$(grep -lE '^JAVA_VERSION="(2[1-9]|[3-9][0-9])' /usr/lib/jvm/*/release | tail -1)"
  [ -n "$java" ] || { echo "jdtls needs Java 21 or later in /usr/lib/jvm." >&2 && return 1; }
  mkdir -p "$conda/wrapper"
  printf '#!/usr/bin/env bash\nJAVA_HOME=%q exec %q "$@"\n' "${java%/release}" "$conda/libexec/jdtls/bin/jdtls" >"$conda/wrapper/jdtls"
  chmod +x "$conda/wrapper/jdtls"
  export PATH="$PATH:$home/servers/python/bin:$home/servers/go/bin:$conda/wrapper"
  export RUST_SRC_PATH="$conda/lib/rustlib/src/rust/library"
}
install_language_servers
