# The .deb. install/package.sh runs nfpm on this in the folder of a built target.
name: passo
arch: ${ARCH}
version: ${VERSION}
section: web
maintainer: The Passo project
description: |
  Browser automation by small local models
  Type a task into your own browser, and models on your own machine carry it out.
  After installing, each user runs "passo setup" once.
suggests:
  - chromium
contents:
  - src: passo
    dst: /usr/bin/passo
  - src: README.md
    dst: /usr/share/doc/passo/README.md
  - src: NOTICES.txt
    dst: /usr/share/doc/passo/NOTICES.txt
  - src: host
    dst: /usr/share/doc/passo/host
    type: tree
  - src: completion.bash
    dst: /usr/share/bash-completion/completions/passo
  - src: completion.zsh
    dst: /usr/share/zsh/vendor-completions/_passo
  - src: completion.fish
    dst: /usr/share/fish/vendor_completions.d/passo.fish
