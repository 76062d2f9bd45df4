# The real runners of run_tests. Go and cargo come from the other scripts, and vitest is the project's own.
# Jest and pytest stay off the PATH: tests link them into a project, where users have them.
install_test_runners() {
  local jest="$CI_CACHE/jest-30.5.2" pytest="pytest-9.2.0"
  command -v mvn >/dev/null || apt_install maven default-jdk-headless || return
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv || return
  python_tools "$pytest" pytest==9.2.0 pytest-xdist || return
  [ -e "$jest/.complete" ] || {
    npm install --prefix "$jest" --loglevel=error jest@30.5.2 && touch "$jest/.complete"
  } || return
  export TEST_JEST="$jest/node_modules" TEST_PYTEST="$CI_CACHE/$pytest"
}

# Debian's Gradle is too old for JUnit 5. Without its dependencies it uses the machine's own JDK.
install_gradle() {
  local version=9.2.0
  local home="$CI_CACHE/gradle-$version"
  command -v gradle >/dev/null && return
  [ -e "$home/bin/gradle" ] || micromamba create -qy -p "$home" -c conda-forge --no-deps "gradle=$version" || return
  export PATH="$home/bin:$PATH"
}
install_test_runners && install_gradle
