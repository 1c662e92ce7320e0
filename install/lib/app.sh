# shellcheck shell=bash
# The frame of a script in install/apps. Needs common.sh.

# take_port ARGUMENT...: checks the script's arguments, and sets PORT, URL and SCRATCH.
take_port() {
	if [ $# -ne 1 ] || ! [[ $1 =~ ^[1-9][0-9]{0,4}$ ]] || [ "$1" -gt 65535 ]; then
		printf 'usage: %s PORT\n' "$0" >&2
		exit 2
	fi
	PORT=$1
	URL=http://127.0.0.1:$PORT
	if listening "$PORT"; then die "port $PORT is taken" "choose another"; fi
	scratch
}

# launch COMMAND...: starts the application's server and waits until its home page answers.
launch() {
	"$@" >"$SCRATCH/server.log" 2>&1 &
	SERVER=$!
	started "$SERVER"
	wait_for "$SERVER" answers "$URL/" || server_failed
}

server_failed() {
	tail -n 40 "$SCRATCH/server.log" >&2
	die "the server stopped or does not answer"
}

# serve: announces the application, and keeps it until SIGINT or SIGTERM.
serve() {
	echo "data $SCRATCH"
	echo "ready $URL/"
	wait "$SERVER" || server_failed
}
