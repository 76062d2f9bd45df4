# The real checkers of code_verify. They stay off the PATH: tests link them into a project, where users have them.
install_checkers() {
  local python="checkers-python-1" node="$CI_CACHE/checkers-node-2"
  command -v go >/dev/null || apt_install golang-go || return
  [ ! -x "$HOME/.cargo/bin/cargo" ] || export PATH="$PATH:$HOME/.cargo/bin"
  command -v cargo >/dev/null || apt_install cargo || return
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv || return
  python_tools "$python" ruff==0.14.0 mypy==1.18.2 || return
  [ -e "$node/.complete" ] || {
    npm install --prefix "$node" --loglevel=error --ignore-scripts typescript@5.9.3 eslint@9.37.0 pyright@1.1.406 \
      typescript-5.4@npm:typescript@5.4.5 @types/node@20.11.30 eslint-8@npm:eslint@8.57.1 \
      vue@3.5.48 vue-tsc@3.4.4 svelte@5.63.0 svelte-check@4.8.2 &&
      touch "$node/.complete"
  } || return
  export TEST_NODE_CHECKERS="$node/node_modules" TEST_PYTHON_CHECKERS="$CI_CACHE/$python/bin"
}
install_checkers
