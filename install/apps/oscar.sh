#!/usr/bin/env bash
# Runs a django-oscar shop on loopback with a fresh catalogue, until SIGINT or SIGTERM.
#
#   install/apps/oscar.sh PORT
#
# The printed login opens URL/dashboard/, which has a few customers, orders, reviews and offers.
# URL/baskets.json, to which no page links, lists the baskets in the shop's database.
set -euo pipefail
cd "$(dirname "$0")/../.."
. install/lib/common.sh
. install/lib/app.sh

user=demo
password=demo-password

take_port "$@"
python_env oscar 'django-oscar[sorl-thumbnail]==4.2.1' whoosh==2.7.4
export SHOP_DATA=$SCRATCH PYTHONPATH=$ROOT/install/apps/oscar DJANGO_SETTINGS_MODULE=settings
export PYTHONPYCACHEPREFIX=$CACHE/oscar/pycache
quietly "$CACHE/oscar/bin/python" -m seed "$user" "$password" || die "could not seed the shop"
launch "$CACHE/oscar/bin/python" -m django runserver --noreload --insecure --skip-checks "127.0.0.1:$PORT"
echo "login $user@example.com $password"
echo "judge $URL/baskets.json"
serve
