# Maven and Gradle, for run_tests and code_verify.
install_jvm_builds() {
  local version=9.2.0
  local home="$CI_CACHE/gradle-$version"
  command -v mvn >/dev/null || apt_install maven default-jdk-headless || return
  command -v gradle >/dev/null && return
  # Debian's Gradle is too old for JUnit 5. Without its dependencies it uses the machine's own JDK.
  [ -e "$home/bin/gradle" ] || micromamba create -qy -p "$home" -c conda-forge --no-deps "gradle=$version" || return
  export PATH="$home/bin:$PATH"
}

# The tests build offline. One run of the same builds here fetches their plugins and JUnit.
fetch_jvm_libraries() (
  local project
  project="$(mktemp -d)" && trap 'rm -rf "$project"' EXIT
  cp packages/core/test/run/tests/jvm-builds/* "$project" && cd "$project" && mkdir -p src/test/java || return
  echo 'class OneTest { @org.junit.jupiter.api.Test void runs() {} }' >src/test/java/OneTest.java
  mvn --quiet --batch-mode test && gradle --quiet --no-daemon test
)
install_jvm_builds && fetch_jvm_libraries && export TEST_JVM_LIBRARIES=1
