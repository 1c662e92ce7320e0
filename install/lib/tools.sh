# shellcheck shell=bash
# The compiler and the browser. Needs common.sh.

# ensure_go: any Go since 1.21 fetches the toolchain that go.mod asks for.
ensure_go() {
	if have go; then return; fi
	conda_env go "100 MB" 'go-nocgo>=1.26'
	PATH=$CACHE/go/bin:$PATH
}

# Branded Chrome does not count: it ignores the flag that loads an extension.
have_chromium() {
	[ -n "${PASSO_CHROMIUM:-}" ] || have chromium || have chromium-browser || [ -d /Applications/Chromium.app ]
}

ensure_chromium() {
	if have_chromium; then return; fi
	say "Installing Chromium with the system's package manager (about 150 MB)"
	if have apt-get; then
		apt_install chromium fonts-liberation
	elif have dnf; then
		as_root dnf install -y chromium
	elif have pacman; then
		as_root pacman -S --needed --noconfirm chromium
	elif have brew; then
		brew install --cask chromium
	fi || true
	have_chromium || die "could not install Chromium" \
		"install it yourself and put it on PATH, or set PASSO_CHROMIUM to its program"
}
