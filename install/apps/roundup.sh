#!/usr/bin/env bash
# Runs a Roundup issue tracker on loopback, until SIGINT or SIGTERM.
#
#   install/apps/roundup.sh PORT
set -euo pipefail
cd "$(dirname "$0")/../.."
. install/lib/common.sh
. install/lib/app.sh

password=demo-password

take_port "$@"
python_env roundup roundup==2.6.0
home=$SCRATCH/tracker
admin=("$CACHE/roundup/bin/roundup-admin" -i "$home")
# Mail goes to a file.
quietly "${admin[@]}" install classic sqlite \
	"tracker_web=$URL/,tracker_name=Workshop,mail_domain=example.com,mail_host=localhost,mail_debug=$SCRATCH/mail"
quietly "${admin[@]}" initialise "$password"
launch "$CACHE/roundup/bin/python" -B install/apps/roundup/workshop.py "$home" "$PORT"
echo "login admin $password"
serve
