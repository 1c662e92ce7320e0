#!/usr/bin/env bash
# Serves one half of MiniWoB++ for `passo bench --suite`, until SIGINT or SIGTERM.
#
#   install/bench/miniwob.sh PORT tuning|reported
set -euo pipefail
cd "$(dirname "$0")/../.."
. install/lib/common.sh

if [ $# -ne 2 ] || [[ $2 != tuning && $2 != reported ]]; then
	printf 'usage: %s PORT tuning|reported\n' "$0" >&2
	exit 2
fi
need python3 "install Python 3.11 or later"
# Only their files are used: the pages of one, and the other's list of tasks.
packages=$CACHE/miniwob
if [ ! -e "$packages/.complete" ]; then
	say "Downloading MiniWoB++ and BrowserGym's list of its tasks from PyPI (about 5 MB)"
	quietly python3 -m pip install --no-deps --upgrade --target "$packages" miniwob==1.1.0 browsergym-miniwob==0.14.3 ||
		die "could not download MiniWoB++" "check the network, then run this again"
	touch "$packages/.complete"
fi
exec python3 -B install/bench/wob.py "$packages" "$@"
