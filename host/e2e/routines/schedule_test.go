package routines

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/host/internal/config"
	"passo/protocol"
)

func TestMissedScheduleRunsInItsOwnTab(t *testing.T) {
	b, s := harness.Shared(t), openShop(t)
	learn(t, b, s, "yearly")
	assert.Contains(t, b.Passo(t, "schedule", "yearly", "0 0 1 1 *").Stdout, "-01-01 00:00")
	b.Open(t, harness.ServeHTML(t, "<h1>Other work</h1>"))

	missed := `{"version": 1, "routines": {"yearly": {"cron": "0 0 1 1 *", "values": {"gift_for": "Kim"}, "since": "2001-06-01T00:00:00Z"}}}`
	require.NoError(t, config.WriteFile(b.Home.Path("schedules", fmt.Sprint(b.Profile, ".json")), []byte(missed)))
	var last protocol.Run
	require.Eventually(t, func() bool {
		var runs []protocol.Run
		if b.Call(t, protocol.MethodRunList, nil, &runs) == nil {
			last = runs[len(runs)-1]
		}
		return last.Scheduled && !last.Status.Live()
	}, harness.Patience, harness.Poll)

	assert.Equal(t, protocol.StatusDone, last.Status)
	assert.Equal(t, []string{"Oak Rake for Kim"}, s.added())
	assert.Contains(t, b.Read(t), "Other work")
	assert.Contains(t, b.Passo(t, "schedule", "yearly", "off").Stdout, "no schedule")
}
