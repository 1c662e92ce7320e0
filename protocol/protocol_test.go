package protocol

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryMethodIsDocumented(t *testing.T) {
	page, err := os.ReadFile("README.md")
	require.NoError(t, err)
	files, err := filepath.Glob("*.go")
	require.NoError(t, err)
	methods := 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range regexp.MustCompile(`Method\w+ += "(.+?)"`).FindAllSubmatch(source, -1) {
			assert.True(t, regexp.MustCompile("`"+regexp.QuoteMeta(string(match[1]))+"`").Match(page), "%s", match[1])
			methods++
		}
	}
	assert.NotZero(t, methods)
}

func TestExtensionIDFollowsFromTheManifestKey(t *testing.T) {
	data, err := os.ReadFile("../extension/static/manifest.json")
	require.NoError(t, err)
	var manifest struct{ Key []byte }
	require.NoError(t, json.Unmarshal(data, &manifest))
	var id []byte
	sum := sha256.Sum256(manifest.Key)
	for _, b := range sum[:16] {
		id = append(id, 'a'+b>>4, 'a'+b&15)
	}
	assert.Equal(t, ExtensionID, string(id))
}

func TestErrorSurvivesWrapping(t *testing.T) {
	err := fmt.Errorf("step 3: %w", Errorf(CodeStale, "Look again", "Row %d is gone", 7))
	assert.True(t, Is(err, CodeStale))
	assert.EqualError(t, AsError(err), "Row 7 is gone. Look again.")
	assert.Equal(t, CodeInternal, AsError(os.ErrClosed).Code)
}
