# Real documentation for packages/core/test/web/doc-pages.test.ts. Unpacked, not installed: slim images throw /usr/share/doc away.
unpack_doc_pages() (
  [ -e "$1/.complete" ] && return
  mkdir -p "$1" && cd "$1" || return
  local root=() packages=(apache2-doc cargo-doc debian-reference-en git-doc libcommons-lang3-java-doc
    mkdocs-doc nodejs-doc postgresql-doc-15 python-flask-doc python3.11-doc sqlite3-doc)
  [ "$(id -u)" = 0 ] || root=(sudo)
  "${root[@]}" apt-get update -qq && apt-get download -qq "${packages[@]}" || return
  for package in *.deb; do dpkg -x "$package" . || return; done
  rm ./*.deb && touch .complete
)
apt_install curl openssl && unpack_doc_pages "$CI_CACHE/doc-pages-1"
