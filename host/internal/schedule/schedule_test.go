package schedule

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/config"
	"passo/protocol"
)

func TestMissedTimesRunOnce(t *testing.T) {
	home, start := config.Home(t.TempDir()), time.Date(2030, 1, 7, 8, 0, 0, 0, time.Local)
	require.NoError(t, Open(home, "work").Set(protocol.Schedule{Name: "report", Cron: "30 9 * * *"}, start))
	due := func(profile string, after time.Duration) bool {
		_, found, err := Open(home, profile).Take(start.Add(after))
		require.NoError(t, err)
		return found
	}
	const week = 7 * 24 * time.Hour
	assert.False(t, due("work", time.Hour))
	assert.False(t, due("home", week), "another profile")
	assert.True(t, due("work", week))
	assert.False(t, due("work", week+time.Hour))
	assert.True(t, due("work", week+2*time.Hour))
}

func TestBadSchedules(t *testing.T) {
	book := Open(config.Home(t.TempDir()), "work")
	for _, cron := range []string{"daily", "61 * * * *", "0 0 30 2 *", "TZ=UTC", "* * * * * *"} {
		assert.True(t, protocol.Is(book.Set(protocol.Schedule{Name: "report", Cron: cron}, time.Now()), protocol.CodeUsage), cron)
	}
}
