package host

import (
	"go/build"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The order of the packages is the last table of the architecture page.
func TestImportsRunOneWay(t *testing.T) {
	page, err := os.ReadFile("docs/architecture.md")
	require.NoError(t, err)
	_, table, _ := strings.Cut(string(page), "| Packages |")
	table, _, _ = strings.Cut(table, "\n\n")
	depth := map[string]int{}
	for i, row := range strings.Split(table, "\n") {
		for _, name := range regexp.MustCompile("`(\\w+)`").FindAllStringSubmatch(row, -1) {
			depth[name[1]] = i
		}
	}
	folders, err := os.ReadDir("internal")
	require.NoError(t, err)
	assert.Len(t, depth, len(folders))
	for _, folder := range folders {
		require.Contains(t, depth, folder.Name())
		pkg, err := build.ImportDir("internal/"+folder.Name(), 0)
		require.NoError(t, err)
		for _, path := range pkg.Imports {
			if imported, ours := strings.CutPrefix(path, "passo/host/internal/"); ours {
				assert.Greater(t, depth[imported], depth[folder.Name()], "%s imports %s", folder.Name(), imported)
			}
		}
	}
}
