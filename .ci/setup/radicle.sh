# The real rad, built once from crates.io with Rust 1.85 or later. Unoptimised, since that builds several times as fast.
install_radicle() {
  local version=0.20.0
  local home="$CI_CACHE/radicle-$version"
  if [ ! -x "$home/bin/rad" ]; then
    PATH="$PATH:$HOME/.cargo/bin" CARGO_PROFILE_DEV_DEBUG=0 CARGO_INCREMENTAL=0 \
      cargo install --quiet --debug radicle-cli --version "$version" --locked --root "$home" || return
  fi
  export PATH="$home/bin:$PATH"
}
install_radicle
