# The real runners of run_tests. Go and cargo come from the other scripts, and vitest is the project's own.
# Jest and pytest stay off the PATH: tests link them into a project, where users have them.
install_test_runners() {
  local jest="$CI_CACHE/jest-30.5.2" pytest="pytest-9.2.0"
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv || return
  python_tools "$pytest" pytest==9.2.0 pytest-xdist || return
  [ -e "$jest/.complete" ] || {
    npm install --prefix "$jest" --loglevel=error jest@30.5.2 && touch "$jest/.complete"
  } || return
  export TEST_JEST="$jest/node_modules" TEST_PYTEST="$CI_CACHE/$pytest"
}
install_test_runners
