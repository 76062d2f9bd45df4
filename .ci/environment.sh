# What the scripts in .ci/setup share. Each of those installs what is missing, and puts it on the PATH.

# Outside the checkout, so that slow builds survive a fresh clone.
export CI_CACHE="${CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/devtools-kit-ci}"
mkdir -p "$CI_CACHE"

apt_install() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local root=()
  [ "$(id -u)" = 0 ] || root=(sudo)
  "${root[@]}" apt-get update -qq &&
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=600 "$@"
}

# python_tools NAME PACKAGE...: a virtual environment in $CI_CACHE/NAME. Put versions in NAME, so that a change rebuilds it.
python_tools() {
  local home="$CI_CACHE/$1"
  shift
  [ -e "$home/.complete" ] && return
  python3 -m venv "$home" && "$home/bin/pip" install -q "$@" && touch "$home/.complete"
}
