# shellcheck shell=bash
# Parts of the release files. Needs common.sh, and the project's root as the working folder.

# make_zip FILE FOLDER: zips what is in the folder.
make_zip() { (cd "$2" && python3 -m zipfile -c "$1" ./*); }

# notices OS ARCH: the licences of Go, of the modules in a target's program, and of the extension's libraries.
notices() {
	local name dir file found
	{
		echo "Go $(go env GOROOT)"
		GOOS=$1 GOARCH=$2 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' ./host/cmd/passo
	} | sort -u | while read -r name dir; do
		found=$(find "$dir/" -maxdepth 1 -type f | grep -iE '/(licen[cs]e|copying|notice|patents)[^/]*$' | sort) || found=""
		# Some distributions move Go's licence. The Go project's modules carry the same text.
		if [ "$name" = Go ] && [ -z "$found" ]; then found=$(go list -m -f '{{.Dir}}' golang.org/x/sys)/LICENSE; fi
		[ -n "$found" ] || die "$name has no licence file" "find out its terms before shipping it"
		printf '==== %s\n\n' "$name"
		while read -r file; do cat "$file" && echo; done <<<"$found"
	done
	cat extension/dist/NOTICES.txt
}

# make_store_zip FILE: the store gives an extension its key, and refuses a manifest that has one.
make_store_zip() {
	scratch
	cp -R extension/dist "$SCRATCH/store"
	grep -v '^  "key": ' extension/dist/manifest.json >"$SCRATCH/store/manifest.json"
	make_zip "$1" "$SCRATCH/store"
}
