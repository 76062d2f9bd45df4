# The real rad, built once from crates.io. That takes several minutes and Rust 1.85 or later.
install_radicle() {
  local version=0.20.0
  local home="$CI_CACHE/radicle-$version"
  if [ ! -x "$home/bin/rad" ]; then
    PATH="$PATH:$HOME/.cargo/bin" cargo install --quiet radicle-cli --version "$version" --locked --root "$home" || return
  fi
  export PATH="$home/bin:$PATH"
}
install_radicle
