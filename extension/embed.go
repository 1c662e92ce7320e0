// Package extension carries the built browser extension inside the host.
package extension

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var dist embed.FS

//go:embed dist/build.txt
var build string

// Files returns the extension, with manifest.json at its root.
func Files() fs.FS {
	files, _ := fs.Sub(dist, "dist") // fails only for an invalid path
	return files
}

// Build identifies the embedded extension's code.
func Build() string { return build }
