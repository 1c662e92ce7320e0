#!/usr/bin/env bash
# Builds the release files into out/: an archive for each target, a .deb for each Linux target,
# the extension's zip for the Chrome Web Store, and their checksums.
#
#   install/package.sh [OS/ARCH]...
#
# With no target it builds all six. VERSION overrides the version in the extension's manifest.
set -euo pipefail
cd "$(dirname "$0")/.."
. install/lib/common.sh
. install/lib/tools.sh
. install/lib/release.sh

all=({linux,darwin,windows}/{amd64,arm64})
nfpm_version=v2.47.0

if [ $# -eq 0 ]; then set -- "${all[@]}"; fi
for target; do
	[[ " ${all[*]} " == *" $target "* ]] || die "there is no target $target" "choose among ${all[*]}"
done
VERSION=${VERSION:-$(sed -n 's/^ *"version": "\(.*\)",$/\1/p' extension/dist/manifest.json)}
[[ $VERSION =~ ^[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.]+)?$ ]] ||
	die "the version is \"$VERSION\"" "write it like 1.2.3 or 1.2.3-rc.1"

make_deb() {
	local nfpm=$CACHE/nfpm-$nfpm_version/nfpm shell
	if [ ! -x "$nfpm" ]; then
		say "Building nfpm $nfpm_version"
		quietly env GOBIN="${nfpm%/*}" go install "github.com/goreleaser/nfpm/v2/cmd/nfpm@$nfpm_version"
	fi
	for shell in bash zsh fish; do
		go run -trimpath ./host/cmd/passo completion "$shell" >"$folder/completion.$shell"
	done
	(cd "$folder" && ARCH=$arch quietly "$nfpm" package -f "$ROOT/install/nfpm.yaml" -p deb -t "$release")
}

need python3 "install Python 3, whose zipfile module writes the zips"
ensure_go
scratch
export VERSION CGO_ENABLED=0
release=$SCRATCH/release
mkdir "$release"

for target; do
	os=${target%/*} arch=${target#*/}
	name=passo_${VERSION}_${os}_$arch
	folder=$SCRATCH/$name
	say "Building $name"
	mkdir -p "$folder/host"
	GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o "$folder/" ./host/cmd/passo
	cp README.md "$folder"
	notices "$os" "$arch" >"$folder/NOTICES.txt"
	cp -R host/docs "$folder/host"
	if [ "$os" = windows ]; then
		make_zip "$release/$name.zip" "$folder"
	else
		tar -czf "$release/$name.tar.gz" -C "$SCRATCH" "$name"
	fi
	if [ "$os" = linux ]; then make_deb; fi
done
make_store_zip "$release/passo_${VERSION}_extension.zip"

sha256=(sha256sum)
have sha256sum || sha256=(shasum -a 256)
(cd "$release" && "${sha256[@]}" passo_* >SHA256SUMS)
mkdir -p out
rm -f out/passo_* out/SHA256SUMS
mv "$release"/* out
say "The release files are in out/"
cat out/SHA256SUMS
