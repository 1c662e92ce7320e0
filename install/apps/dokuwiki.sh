#!/usr/bin/env bash
# Runs Debian's DokuWiki on loopback with a few pages, until SIGINT or SIGTERM.
#
#   install/apps/dokuwiki.sh PORT
#
# Anyone may edit. URL/doku.php?id=PAGE&do=export_raw gives a page's text, by which a task's
# outcome can be judged.
set -euo pipefail
cd "$(dirname "$0")/../.."
. install/lib/common.sh
. install/lib/app.sh

user=demo
password=demo-password
wiki=/usr/share/dokuwiki

take_port "$@"
if [ ! -d "$wiki" ] || ! have php; then
	need apt-get "this script uses Debian's package of DokuWiki: run it on Debian or Ubuntu"
	say "Installing DokuWiki and PHP with apt (about 10 MB)"
	# Without php-cgi, apt would install Apache and start it.
	apt_install php-cli php-cgi php-xml dokuwiki || die "could not install dokuwiki"
fi

mkdir -p "$SCRATCH"/{conf,data/{attic,cache,index,locks,log,media,media_attic,media_meta,meta,pages,tmp}}
echo "<?php define('DOKU_CONF', '$SCRATCH/conf/');" >"$SCRATCH/prepend.php"
cat >"$SCRATCH/conf/local.php" <<PHP
<?php
\$conf['title'] = 'Allotment Wiki';
\$conf['savedir'] = '$SCRATCH/data';
\$conf['useacl'] = 1;
\$conf['superuser'] = '@admin';
\$conf['updatecheck'] = 0;
\$conf['dnslookups'] = 0;
PHP
echo '* @ALL 8' >"$SCRATCH/conf/acl.auth.php"
cp /etc/dokuwiki/plugins.php "$SCRATCH/conf/plugins.local.php"
hash=$(php -r "echo password_hash('$password', PASSWORD_BCRYPT);")
echo "$user:$hash:Demo:$user@example.com:admin,user" >"$SCRATCH/conf/users.auth.php"

cat >"$SCRATCH/data/pages/start.txt" <<'WIKI'
====== Allotment Wiki ======
  * [[Compost]]
  * [[Opening hours]]
  * [[Tool shed]]
WIKI
cat >"$SCRATCH/data/pages/compost.txt" <<'WIKI'
====== Compost ======
Turn the heap every three weeks. Keep out meat, dairy and bindweed.
WIKI
cat >"$SCRATCH/data/pages/opening_hours.txt" <<'WIKI'
====== Opening hours ======
^ Day ^ Opens ^ Closes ^
| Weekdays | 07:00 | 20:00 |
| Weekends | 08:00 | 18:00 |
WIKI
cat >"$SCRATCH/data/pages/tool_shed.txt" <<'WIKI'
====== Tool shed ======
The shed holds two wheelbarrows, a lawn mower and six spades. Clean what you borrow.
WIKI

php=(php -d "auto_prepend_file=$SCRATCH/prepend.php" -d "session.save_path=$SCRATCH/data/tmp")
quietly "${php[@]}" "$wiki/bin/indexer.php" || die "could not index the wiki"
launch "${php[@]}" -S "127.0.0.1:$PORT" -t "$wiki"
echo "login $user $password"
serve
