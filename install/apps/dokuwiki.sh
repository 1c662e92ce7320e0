#!/usr/bin/env bash
# Runs Debian's DokuWiki on loopback with a dozen pages and five users, until SIGINT or SIGTERM.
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
\$conf['dnslookups'] = 0;
\$conf['profileconfirm'] = 0;
PHP
echo "<?php \$conf['updatecheck'] = 0;" >"$SCRATCH/conf/local.protected.php"
printf '%s\t%s\t%s\n' '*' @ALL 8 'minutes:*' @committee 16 'minutes:*' @guests 1 fees @guests 1 \
	>"$SCRATCH/conf/acl.auth.php"
# These two reach the internet, and the first writes outside the wiki's data.
echo "<?php \$plugins['extension'] = \$plugins['popularity'] = 0;" >"$SCRATCH/conf/plugins.protected.php"
cp /etc/dokuwiki/plugins.php "$SCRATCH/conf/plugins.local.php"
hash=$(php -r "echo password_hash('$password', PASSWORD_BCRYPT);")
cat >"$SCRATCH/conf/users.auth.php" <<USERS
$user:$hash:Demo:$user@example.com:admin,user
aberg:$hash:Anna Berg:aberg@example.com:user,committee
abergman:$hash:Anna Bergman:abergman@example.com:user
tfield:$hash:Tom Field:tfield@example.com:user,guests
tfielding:$hash:Tom Fielding:tfielding@example.com:user
USERS

cp -R install/apps/dokuwiki/pages "$SCRATCH/data"
for picture in site_map site_map_old pond; do
	cp "$wiki/lib/tpl/dokuwiki/images/logo.png" "$SCRATCH/data/media/$picture.png"
done

# The settings are PHP files, which must be read anew as soon as they change.
php=(php -d "auto_prepend_file=$SCRATCH/prepend.php" -d "session.save_path=$SCRATCH/data/tmp"
	-d opcache.revalidate_freq=0)
# commit FILE SUMMARY: saves a revision of the watering rota.
commit() { quietly "${php[@]}" "$wiki/bin/dwpage.php" -u "$user" commit -m "$2" "$1" watering_rota; }
mv "$SCRATCH/data/pages/watering_rota.txt" "$SCRATCH/rota"
commit "$SCRATCH/rota" "Start a rota"
sleep 1 # A revision is named by its second.
sed s/Anna/nobody/ "$SCRATCH/rota" >"$SCRATCH/new-rota"
commit "$SCRATCH/new-rota" "Free Monday"
quietly "${php[@]}" "$wiki/bin/indexer.php" || die "could not index the wiki"
launch "${php[@]}" -S "127.0.0.1:$PORT" -t "$wiki"
echo "login $user $password"
serve
