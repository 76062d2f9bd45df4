# The real Aider, which needs Python 3.10 to 3.12. Only aider goes on the PATH, not its environment's python.
install_aider() {
  local version=0.86.2
  local home="$CI_CACHE/aider-$version"
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv || return
  python_tools "aider-$version" "aider-chat==$version" &&
    mkdir -p "$home/only-aider" &&
    ln -sf "$home/bin/aider" "$home/only-aider/aider" &&
    export PATH="$home/only-aider:$PATH"
}
install_aider
