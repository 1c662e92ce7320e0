#!/usr/bin/env bash
# Runs a small Wagtail site on loopback, until SIGINT or SIGTERM. The printed login opens URL/admin/.
#
#   install/apps/wagtail.sh PORT
#
# Its database is site.db in the printed data folder, by which a task's outcome can be judged.
set -euo pipefail
cd "$(dirname "$0")/../.."
. install/lib/common.sh
. install/lib/app.sh

user=demo
password=demo-password

take_port "$@"
python_env wagtail wagtail==7.0.3
export SITE_DATA=$SCRATCH PYTHONPATH=$ROOT/install/apps/wagtail DJANGO_SETTINGS_MODULE=journal.settings
export PYTHONPYCACHEPREFIX=$CACHE/wagtail/pycache
django=("$CACHE/wagtail/bin/python" -m django)
quietly "$CACHE/wagtail/bin/python" -m journal.seed "$user" "$password" || die "could not seed the site"
launch "${django[@]}" runserver --noreload --insecure --skip-checks "127.0.0.1:$PORT"
echo "login $user $password"
serve
