# shellcheck shell=bash
# The compiler and the browser. Needs common.sh.

# ensure_go: any Go since 1.21 fetches the toolchain that go.mod asks for.
ensure_go() {
	if have go; then return; fi
	conda_env go "100 MB" 'go-nocgo>=1.26'
	PATH=$CACHE/go/bin:$PATH
}

# is_snap PROGRAM: Ubuntu's chromium-browser is a script that starts the snap.
is_snap() { [[ $1 == */snap/bin/* ]] || { [ "$(head -c 2 "$1" | tr -d '\0')" = '#!' ] && grep -q /snap/bin/ "$1"; }; }

# find_chromium: exports PASSO_CHROMIUM, a browser that loads an extension from a flag. Branded
# Chrome ignores that flag, and a snap cannot see the extension's folder.
find_chromium() {
	local name program fetched=$CACHE/chrome-for-testing
	if [ -n "${PASSO_CHROMIUM:-}" ]; then return; fi
	for name in chromium chromium-browser /Applications/Chromium.app/Contents/MacOS/Chromium \
		"$fetched"/*/chrome "$fetched"/*/*.app/Contents/MacOS/* \
		brave-browser "/Applications/Brave Browser.app/Contents/MacOS/Brave Browser" \
		microsoft-edge "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge"; do
		if program=$(command -v "$name") && ! is_snap "$program"; then
			export PASSO_CHROMIUM=$program
			return
		fi
	done
	return 1
}

# install_chromium: with the system's package manager, where that has a Chromium that is no snap.
install_chromium() {
	if have apt-get; then
		if [[ $(apt-cache policy chromium-browser) == *snap* ]]; then return 1; fi
		say "Installing Chromium with apt-get (about 150 MB)"
		apt_install chromium fonts-liberation
	elif have dnf; then
		as_root dnf install -y chromium
	elif have pacman; then
		as_root pacman -S --needed --noconfirm chromium
	fi
}

fetch_chrome_for_testing() {
	local platform version
	case $(uname -sm) in
	"Linux x86_64") platform=linux64 ;;
	"Darwin arm64") platform=mac-arm64 ;;
	"Darwin x86_64") platform=mac-x64 ;;
	*) return 1 ;;
	esac
	version=$(curl -fsSL -m 30 https://googlechromelabs.github.io/chrome-for-testing/LATEST_RELEASE_STABLE) || return
	say "Downloading Chrome for Testing $version (about 170 MB) into $CACHE/chrome-for-testing"
	fetch_into chrome-for-testing "https://storage.googleapis.com/chrome-for-testing-public/$version/$platform/chrome-$platform.zip"
}

ensure_chromium() {
	# The subshell keeps a missing sudo from ending the script.
	find_chromium || { (install_chromium) && find_chromium; } || { fetch_chrome_for_testing && find_chromium; } ||
		die "could not get a browser that loads the extension" "install Chromium, not as a snap, or set PASSO_CHROMIUM to its program"
	# Ubuntu lets only installed browsers make the namespaces of their sandbox. Chrome's helper serves instead.
	if [[ $PASSO_CHROMIUM == "$CACHE"/* ]] && [ -u /opt/google/chrome/chrome-sandbox ]; then
		export CHROME_DEVEL_SANDBOX=/opt/google/chrome/chrome-sandbox
	fi
}
