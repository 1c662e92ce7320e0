package sandbox

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/config"
)

func TestAHomeThatCannotBeWrittenFailsWithTheCause(t *testing.T) {
	// Permissions do not stop root, and a file in the folder's place does.
	home := filepath.Join(t.TempDir(), "home")
	require.NoError(t, os.WriteFile(home, nil, 0o400))
	_, err := Start(t.Context(), Options{Home: config.Home(home), Headless: true, Transport: Native})
	assert.ErrorContains(t, err, "Cannot write to Passo's home")
	assert.ErrorContains(t, err, home)
}
