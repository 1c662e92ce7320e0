# shellcheck shell=bash
# Finding, installing and starting Ollama. Needs common.sh.

# installed_ollama: sets OLLAMA to the machine's own program, or to the makers' build in the cache.
installed_ollama() {
	local name
	for name in ollama "$CACHE/ollama-release/bin/ollama" {/Applications,"$CACHE/ollama-release"}/Ollama.app/Contents/Resources/ollama; do
		OLLAMA=$(command -v "$name") && return
	done
	return 1
}

has_amd_card() { grep -qs 0x1002 /sys/class/drm/card?/device/vendor; }

# fetch_ollama: the makers' build, which needs no root.
fetch_ollama() {
	local from=https://ollama.com/download archives
	case $(uname -sm) in
	Darwin*) archives=("$from/Ollama-darwin.zip") ;;
	"Linux aarch64") archives=("$from/ollama-linux-arm64.tar.zst") ;;
	"Linux x86_64")
		archives=("$from/ollama-linux-amd64.tar.zst")
		if has_amd_card; then archives+=("$from/ollama-linux-amd64-rocm.tar.zst"); fi
		;;
	*) return 1 ;;
	esac
	reachable "$from" || return
	if [[ ${archives[0]} == *.zst ]] && ! have zstd; then
		say "Ollama's own build cannot be unpacked without zstd"
		return 1
	fi
	say "Downloading Ollama from ollama.com (up to 3 GB) into $CACHE/ollama-release"
	fetch_into ollama-release "${archives[@]}"
}

# find_ollama: sets OLLAMA to the program, getting it if the machine has none.
find_ollama() {
	if installed_ollama || { fetch_ollama && installed_ollama; }; then return; fi
	[ -e "$CACHE/ollama/.complete" ] || find_conda >/dev/null ||
		die "could not get Ollama" "install it from https://ollama.com/download, or install micromamba, and run this again"
	say "Using conda-forge's Ollama, which is older than the makers' build and uses no AMD or Intel GPU"
	local build='cpu*' size="80 MB"
	if have nvidia-smi; then build='cuda*' size="2 GB"; fi
	conda_env ollama "$size" "ollama=*=$build"
	OLLAMA=$CACHE/ollama/bin/ollama
}

ollama_answers() { "$OLLAMA" list >/dev/null 2>&1; }

# start_ollama: a server on a loopback port of its own, which ends with the script.
# Exports OLLAMA_HOST, and sets OWN_MODELS to the folder of its models.
start_ollama() {
	OLLAMA_HOST=127.0.0.1:$(free_port)
	export OLLAMA_HOST
	say "Starting Ollama on $OLLAMA_HOST (log: $CACHE/ollama.log)"
	OWN_MODELS=${OLLAMA_MODELS:-$CACHE/models}
	OLLAMA_MODELS=$OWN_MODELS "$OLLAMA" serve >"$CACHE/ollama.log" 2>&1 &
	started $!
	wait_for $! ollama_answers || die "Ollama did not start" "read $CACHE/ollama.log"
}

# ensure_ollama: uses the server that OLLAMA_HOST names or the usual local one, or else starts one.
ensure_ollama() {
	find_ollama
	if ollama_answers; then
		export OLLAMA_HOST=${OLLAMA_HOST:-127.0.0.1:11434}
		say "Using the Ollama that runs on $OLLAMA_HOST"
	elif [ -n "${OLLAMA_HOST:-}" ]; then
		die "no Ollama answers at OLLAMA_HOST ($OLLAMA_HOST)" "start it, or unset OLLAMA_HOST to have one started for you"
	else
		start_ollama
	fi
}

has_model() { "$OLLAMA" show "$1" >/dev/null 2>&1; }

library_reachable() { reachable https://registry.ollama.ai/v2/; }
