# shellcheck shell=bash
# Finding, installing and starting Ollama. Needs common.sh.

# find_ollama: sets OLLAMA to the program, installing it if the machine has none.
find_ollama() {
	OLLAMA=$(command -v ollama) && return
	if [ -e "$CACHE/ollama/.complete" ] || find_conda >/dev/null; then
		local build='cpu*' size="80 MB"
		if have nvidia-smi; then build='cuda*' size="2 GB"; fi
		conda_env ollama "$size" "ollama=*=$build"
		OLLAMA=$CACHE/ollama/bin/ollama
		return
	fi
	if have brew; then
		say "Installing Ollama with Homebrew"
		brew install ollama
	else
		say "Installing Ollama with its own installer (about 2 GB; it asks for sudo)"
		curl -fsSL https://ollama.com/install.sh | sh
	fi || true
	OLLAMA=$(command -v ollama) ||
		die "could not install Ollama" "install it from https://ollama.com/download, or install micromamba, and run this again"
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

# library_reachable: any HTTP answer counts, since the library's root is no page.
library_reachable() { curl -s -m 10 -o /dev/null https://registry.ollama.ai/v2/; }
