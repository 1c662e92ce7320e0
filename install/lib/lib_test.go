//go:build linux

// Package lib holds the shell functions of the scripts in install.
package lib

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A machine is a folder that stands for the PATH, the cache and the internet.
type machine struct {
	t   *testing.T
	dir string
}

// newMachine has the basic tools, and a curl that copies from the folder "web" by the address's last part.
func newMachine(t *testing.T, uname string) machine {
	m := machine{t, t.TempDir()}
	m.program("bin/uname", "echo "+uname)
	m.program("bin/curl", `to=/dev/stdout; while [ $# -gt 1 ]; do [ "$1" != -o ] || to=$2; shift; done; cat "$HOME/web/${1##*/}" >"$to"`)
	for _, tool := range strings.Fields("cat dirname grep head mkdir mv rm tar touch tr unzip mktemp") {
		path, err := exec.LookPath(tool)
		if err != nil {
			t.Skipf("%s is not installed", tool)
		}
		require.NoError(t, os.Symlink(path, filepath.Join(m.dir, "bin", tool)))
	}
	return m
}

func (m machine) write(name, content string) string {
	path := filepath.Join(m.dir, name)
	require.NoError(m.t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(m.t, os.WriteFile(path, []byte(content), 0o700))
	return path
}

func (m machine) program(name, script string) { m.write(name, "#!/bin/sh\n"+script+"\n") }

// offer puts a zip of one program on the web.
func (m machine) offer(name, program string) {
	var content strings.Builder
	archive, header := zip.NewWriter(&content), &zip.FileHeader{Name: program}
	header.SetMode(0o755)
	_, err := archive.CreateHeader(header)
	require.NoError(m.t, err)
	require.NoError(m.t, archive.Close())
	m.write("web/"+name, content.String())
}

// run returns what a script prints, with ~ for the machine's folder.
func (m machine) run(script string) string {
	cmd := exec.Command("bash", "-c", "set -euo pipefail; for f in common tools ollama; do . ./$f.sh; done; "+script)
	cmd.Env = []string{"HOME=" + m.dir, "PATH=" + filepath.Join(m.dir, "bin")}
	out, _ := cmd.CombinedOutput()
	return strings.ReplaceAll(string(out), m.dir, "~")
}

func TestFindingABrowser(t *testing.T) {
	const script = `ensure_chromium; echo "uses $PASSO_CHROMIUM"`
	ubuntu := newMachine(t, "Linux x86_64")
	ubuntu.program("bin/google-chrome", "")
	ubuntu.program("bin/chromium-browser", "exec /snap/bin/chromium")
	ubuntu.program("bin/apt-cache", "echo Candidate: 2:1snap1-0ubuntu2")
	ubuntu.program("bin/apt-get", "echo installs the snap")
	assert.Contains(t, ubuntu.run(script), "not as a snap")

	ubuntu.write("web/LATEST_RELEASE_STABLE", "156.0.1")
	ubuntu.write("web/chrome-linux64.zip", "cut off")
	assert.Contains(t, ubuntu.run(script), "could not get a browser")
	ubuntu.offer("chrome-linux64.zip", "chrome-linux64/chrome")
	const fetched = "uses ~/.cache/passo/chrome-for-testing/chrome-linux64/chrome\n"
	assert.Contains(t, ubuntu.run(script), fetched)
	assert.Equal(t, fetched, ubuntu.run(script), "a second run downloads nothing")

	mac := newMachine(t, "Darwin arm64")
	mac.write("web/LATEST_RELEASE_STABLE", "156.0.1")
	mac.offer("chrome-mac-arm64.zip", "chrome-mac-arm64/Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing")
	assert.Contains(t, mac.run(script), "MacOS/Google Chrome for Testing\n")

	other := newMachine(t, "Linux x86_64")
	other.program("bin/microsoft-edge", "")
	assert.Equal(t, "uses ~/bin/microsoft-edge\n", other.run(script))
}

func TestTheMakersOllamaComesBeforeCondas(t *testing.T) {
	const script = `has_amd_card() { true; }; find_ollama; echo "uses $OLLAMA"`
	linux := newMachine(t, "Linux x86_64")
	assert.Contains(t, linux.run(script), "could not get Ollama")
	linux.program("bin/micromamba", `mkdir "$4"`)
	assert.Contains(t, linux.run(script), "uses ~/.cache/passo/ollama/bin/ollama")

	linux.write("web/download", "")
	assert.Contains(t, linux.run(script), "without zstd")
	linux.program("bin/zstd", "cat")
	for archive, file := range map[string]string{"amd64": "bin/ollama", "amd64-rocm": "lib/rocm"} {
		linux.program("made/"+file, "")
		to := filepath.Join(linux.dir, "web", "ollama-linux-"+archive+".tar.zst")
		require.NoError(t, exec.Command("tar", "-C", filepath.Join(linux.dir, "made"), "-cf", to, file).Run())
	}
	assert.Contains(t, linux.run(script), "uses ~/.cache/passo/ollama-release/bin/ollama")
	assert.FileExists(t, filepath.Join(linux.dir, ".cache/passo/ollama-release/lib/rocm"))

	mac := newMachine(t, "Darwin arm64")
	mac.write("web/download", "")
	mac.offer("Ollama-darwin.zip", "Ollama.app/Contents/Resources/ollama")
	assert.Contains(t, mac.run(script), "uses ~/.cache/passo/ollama-release/Ollama.app/Contents/Resources/ollama")
}

func TestReleaseFiles(t *testing.T) {
	store := filepath.Join(t.TempDir(), "store.zip")
	cmd := exec.Command("bash", "-ec", `. ./common.sh; . ./release.sh; cd "$ROOT"; make_store_zip "$0"; notices linux amd64`, store)
	notices, err := cmd.CombinedOutput()
	require.NoError(t, err, string(notices))
	for _, name := range []string{"Go\n", "github.com/spf13/cobra@", "modernc.org/sqlite@", "preact "} {
		assert.True(t, strings.Contains(string(notices), "==== "+name), name)
	}

	files, err := zip.OpenReader(store)
	require.NoError(t, err)
	defer files.Close()
	text, err := fs.ReadFile(files, "manifest.json")
	require.NoError(t, err)
	var manifest map[string]any
	require.NoError(t, json.Unmarshal(text, &manifest))
	assert.NotContains(t, manifest, "key")
	_, err = fs.Stat(files, "NOTICES.txt")
	assert.NoError(t, err)
}
