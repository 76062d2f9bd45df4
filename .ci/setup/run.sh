# The sandbox, and the languages of file_run. One that the machine has from elsewhere (rustup, pyenv) is left alone.
run_packages=()
for pair in bwrap:bubblewrap ps:procps python3:python3 ruby:ruby go:golang-go rustc:rustc javac:default-jdk-headless \
  cc:gcc c++:g++ php:php-cli perl:perl lua5.4:lua5.4; do
  command -v "${pair%%:*}" >/dev/null || run_packages+=("${pair#*:}")
done
# Debian has Swift from release 13 on.
if ! command -v swift >/dev/null && apt-cache show swiftlang >/dev/null 2>&1; then run_packages+=(swiftlang); fi
[ "${#run_packages[@]}" = 0 ] || apt_install "${run_packages[@]}"
