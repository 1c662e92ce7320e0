package routines

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
)

func TestBatchResumesAfterAKill(t *testing.T) {
	b, s := harness.Shared(t), openShop(t)
	learn(t, b, s, "gifts")
	const rows = 5
	text := "Gifts this year\r\nGift For;ITEM\r\n"
	for n := range rows {
		text += fmt.Sprintf("Guest %c;Steel Spade\r\n", 'A'+n)
	}
	path := filepath.Join(t.TempDir(), "gifts.csv")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))

	first := harness.Command(b.Home, "run", "gifts", "--csv", path)
	require.NoError(t, first.Start())
	require.Eventually(t, func() bool { return len(s.added()) >= 2 }, harness.Patience, harness.Poll)
	require.NoError(t, first.Process.Kill())
	_ = first.Wait()
	awaitIdle(t, b)

	second := b.Passo(t, "run", "gifts", "--csv", path)
	results, err := os.ReadFile(filepath.Join(filepath.Dir(path), "gifts.gifts.results.csv"))
	require.NoError(t, err)
	done, unknown := strings.Count(string(results), ",done,"), strings.Count(string(results), ",unknown,")
	assert.Equal(t, rows, done+unknown, "%s\n%+v", results, second)
	assert.LessOrEqual(t, unknown, 1)
	assert.Equal(t, unknown, second.Code)
	added := s.added()
	assert.GreaterOrEqual(t, len(added), done)
	assert.Equal(t, added, slices.Compact(slices.Sorted(slices.Values(added))), "no row runs twice")

	b.Passo(t, "run", "gifts", "--csv", path)
	assert.Equal(t, added, s.added())
}

// awaitIdle waits until the host has ended the run of a command that was killed.
func awaitIdle(t *testing.T, b *harness.Browser) {
	t.Helper()
	require.Eventually(t, func() bool {
		return !strings.Contains(b.Passo(t, "history", "--json").Stdout, `"running"`)
	}, harness.Patience, harness.Poll)
}
