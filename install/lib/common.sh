# shellcheck shell=bash
# What every script here needs: where things are kept, how to speak, how to get a program.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/passo
export ROOT CACHE
mkdir -p "$CACHE"

say() { printf '==> %s\n' "$*" >&2; }

# die CAUSE [REMEDY]
die() {
	printf 'error: %s\n' "$1" >&2
	if [ $# -gt 1 ]; then printf 'hint: %s\n' "$2" >&2; fi
	exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# need PROGRAM REMEDY: for what these scripts do not install themselves.
need() { have "$1" || die "$1 is not installed" "$2"; }

# quietly COMMAND...: shows the command's output only when it fails.
quietly() {
	local log status=0
	log=$(mktemp)
	"$@" >"$log" 2>&1 || status=$?
	if [ "$status" -ne 0 ]; then tail -n 40 "$log" >&2; fi
	rm -f "$log"
	return "$status"
}

as_root() {
	if [ "$(id -u)" -eq 0 ]; then
		"$@"
	else
		need sudo "run as root: $*"
		sudo "$@"
	fi
}

apt_install() {
	quietly as_root apt-get update
	quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

# fetch_into NAME URL...: unpacks archives into $CACHE/NAME, which is there only once all have come.
fetch_into() {
	local folder=$CACHE/$1 url
	shift
	rm -rf "$folder.part"
	mkdir "$folder.part"
	for url; do
		local archive=$folder.part/${url##*/} unpack=(tar -C "$folder.part" -xf)
		if [[ $url == *.zip ]]; then unpack=(unzip -q -d "$folder.part"); fi
		if ! { curl -fL -# --connect-timeout 10 -o "$archive" "$url" && "${unpack[@]}" "$archive" && rm "$archive"; }; then
			rm -rf "$folder.part"
			return 1
		fi
	done
	rm -rf "$folder"
	mv "$folder.part" "$folder"
}

# reachable URL: whether a server answers at all.
reachable() { curl -s -m 10 -o /dev/null "$1"; }

find_conda() { command -v micromamba || command -v mamba || command -v conda; }

# conda_env NAME SIZE PACKAGE...: installs conda-forge packages in $CACHE/NAME, once.
conda_env() {
	local prefix=$CACHE/$1 name=$1 size=$2 tool
	shift 2
	if [ -e "$prefix/.complete" ]; then return; fi
	tool=$(find_conda) ||
		die "$name comes from conda-forge, and neither micromamba nor conda is installed" \
			"install micromamba (https://mamba.readthedocs.io; on macOS, brew install micromamba) and run this again"
	say "Downloading $name from conda-forge (about $size) into $prefix"
	rm -rf "$prefix"
	quietly "$tool" create -y -p "$prefix" --override-channels -c conda-forge "$@" ||
		die "could not install $* from conda-forge" "check the network and the free space, then run this again"
	touch "$prefix/.complete"
}

# python_env NAME PACKAGE...: a virtual environment in $CACHE/NAME, rebuilt when the list changes.
python_env() {
	local prefix=$CACHE/$1 name=$1
	shift
	if [ "$(cat "$prefix/.complete" 2>/dev/null)" = "$*" ]; then return; fi
	need python3 "install Python 3.11 or later, with its venv module"
	say "Downloading $name from PyPI into $prefix"
	rm -rf "$prefix"
	quietly python3 -m venv "$prefix" || die "could not make a Python environment" "install python3-venv"
	quietly "$prefix/bin/pip" install "$@" || die "could not install $*" "check the network, then run this again"
	echo "$*" >"$prefix/.complete"
}

# answers URL: whether a server on this machine answers with success.
answers() { curl -fs --noproxy '*' -m 10 -o /dev/null "$1"; }

# wait_for PID COMMAND...: waits until COMMAND succeeds. Fails once PID has ended, or after 3 minutes.
wait_for() {
	local pid=$1 deadline=$((SECONDS + 180))
	shift
	until "$@"; do
		if ! kill -0 "$pid" 2>/dev/null || [ "$SECONDS" -ge "$deadline" ]; then return 1; fi
		sleep 0.2
	done
}

# listening PORT: whether the loopback port is taken.
listening() { (exec 3<>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }

free_port() {
	local port=$((20000 + RANDOM % 10000))
	while listening "$port"; do port=$((port + 1)); done
	echo "$port"
}

STARTED=""
SCRATCH=""

# started PID: has the process stopped when the script ends, however it ends.
started() { STARTED="$1 $STARTED"; }

# scratch: sets SCRATCH to a folder that is removed when the script ends.
scratch() { SCRATCH=${SCRATCH:-$(mktemp -d /tmp/passo.XXXXXX)}; }

clean_up() {
	local pid
	for pid in $STARTED; do
		kill "$pid" 2>/dev/null || true
		wait "$pid" 2>/dev/null || true
	done
	if [ -n "$SCRATCH" ]; then rm -rf "$SCRATCH"; fi
}
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' TERM
