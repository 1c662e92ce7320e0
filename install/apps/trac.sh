#!/usr/bin/env bash
# Runs a Trac project on loopback, until SIGINT or SIGTERM.
#
#   install/apps/trac.sh PORT
#
# It is kept for reported figures: do not tune the planner or the table on its pages.
set -euo pipefail
cd "$(dirname "$0")/../.."
. install/lib/common.sh
. install/lib/app.sh

user=demo
password=demo-password

take_port "$@"
# Trac imports pkg_resources, which later releases of setuptools leave out.
python_env trac Trac==1.6 setuptools==80.9.0
home=$SCRATCH/project
quietly "$CACHE/trac/bin/python" -B install/apps/trac/project.py "$home" "$user" "$password" ||
	die "could not seed Trac"
launch "$CACHE/trac/bin/tracd" --single-env --hostname 127.0.0.1 --port "$PORT" \
	--basic-auth "*,$home/htpasswd,Trac" "$home"
echo "login $user $password"
serve
