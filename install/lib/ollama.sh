# shellcheck shell=bash
# Finding, installing and starting Ollama. Needs common.sh.

# find_ollama: sets OLLAMA to the program, installing it if the machine has none.
find_ollama() {
	if [ -n "${OLLAMA:-}" ]; then return; fi
	OLLAMA=$(command -v ollama) && return
	local build='cpu*'
	if have nvidia-smi; then build='cuda*'; fi
	conda_env ollama "100 MB, or 2 GB with CUDA" "ollama=*=$build"
	OLLAMA=$CACHE/ollama/bin/ollama
}

ollama_answers() { "$OLLAMA" list >/dev/null 2>&1; }

# start_ollama: a server on a loopback port of its own, which ends with the script.
# Its models are in $CACHE/models unless OLLAMA_MODELS says otherwise. Exports OLLAMA_HOST.
start_ollama() {
	local port
	port=$((20000 + RANDOM % 10000))
	while listening "$port"; do port=$((port + 1)); done
	export OLLAMA_HOST=127.0.0.1:$port
	say "Starting Ollama on $OLLAMA_HOST (log: $CACHE/ollama.log)"
	OLLAMA_MODELS=${OLLAMA_MODELS:-$CACHE/models} "$OLLAMA" serve >"$CACHE/ollama.log" 2>&1 &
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
