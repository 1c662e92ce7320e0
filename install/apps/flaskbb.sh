#!/usr/bin/env bash
# Runs a FlaskBB forum on loopback, until SIGINT or SIGTERM.
#
#   install/apps/flaskbb.sh PORT
set -euo pipefail
cd "$(dirname "$0")/../.."
. install/lib/common.sh
. install/lib/app.sh

user=demo
password=demo-password

take_port "$@"
# This release declares Python 3.12, but its annotations fail to import before 3.14.
if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 14))'; then
	conda_env python3.14 "40 MB" python=3.14
	PATH=$CACHE/python3.14/bin:$PATH
fi
python_env flaskbb flaskbb==2.2.0
launch "$CACHE/flaskbb/bin/python" -B install/apps/flaskbb/club.py "$SCRATCH" "$PORT" "$user" "$password"
echo "login $user $password"
serve
