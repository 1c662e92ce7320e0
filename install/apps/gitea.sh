#!/usr/bin/env bash
# Runs Gitea on loopback with one user, one repository and a few issues, until SIGINT or SIGTERM.
#
#   install/apps/gitea.sh PORT
#
# It prints the login, and a token for URL/api/v1, by which a task's outcome can be judged.
set -euo pipefail
cd "$(dirname "$0")/../.."
. install/lib/common.sh
. install/lib/app.sh

user=demo
password=demo-password

take_port "$@"
need git "install git"
conda_env gitea "40 MB" gitea=1.25.5
gitea=("$CACHE/gitea/bin/gitea" --work-path "$SCRATCH" --config "$SCRATCH/app.ini")
# Gitea refuses to run as root unless told to; containers often have no other user.
cat >"$SCRATCH/app.ini" <<INI
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = $PORT
ROOT_URL = $URL/
DISABLE_SSH = true
OFFLINE_MODE = true
GRACEFUL_HAMMER_TIME = 0
[database]
DB_TYPE = sqlite3
# All state is in the database and the repositories, so that restoring those resets it.
[session]
PROVIDER = db
[cache]
ITEM_TTL = -1
[indexer]
ISSUE_INDEXER_TYPE = db
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
INI
quietly "${gitea[@]}" migrate
quietly "${gitea[@]}" admin user create --username "$user" --password "$password" \
	--email "$user@example.com" --must-change-password=false --admin
token=$("${gitea[@]}" admin user generate-access-token --username "$user" --scopes all --raw | tail -n 1)
launch "${gitea[@]}" web

# post PATH JSON
post() {
	quietly curl -fsS --noproxy '*' -H "Authorization: token $token" -H 'Content-Type: application/json' \
		-d "$2" "$URL/api/v1/$1"
}
repo=repos/$user/garden-planner
post user/repos '{"name": "garden-planner", "description": "Plans what to sow and when", "auto_init": true}'
post "$repo/labels" '{"name": "bug", "color": "#d73a4a"}'
post "$repo/labels" '{"name": "enhancement", "color": "#2a7de1"}'
post "$repo/milestones" '{"title": "Spring release"}'
post "$repo/issues" '{"title": "Frost dates are wrong south of the equator", "body": "The seasons are not swapped.", "labels": [1]}'
post "$repo/issues" '{"title": "Export the calendar as PDF", "body": "One page a month.", "labels": [2], "milestone": 1}'
post "$repo/issues" '{"title": "Search ignores accents", "body": "Looking for maracuja misses maracujá."}'
post "$repo/issues" '{"title": "Typo on the welcome page", "closed": true}'

echo "login $user $password"
echo "token $token"
serve
