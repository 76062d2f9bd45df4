apt_install git bsdutils util-linux zsh fish
