package routine

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/config"
	"passo/host/internal/routine/schedule"
	"passo/protocol"
)

// shelfWith holds the routine "order": the format 1 fixture, after replacements.
func shelfWith(t *testing.T, replacements ...string) Shelf {
	data, err := os.ReadFile("testdata/format1.yaml")
	require.NoError(t, err)
	shelf := Shelf{Home: config.Home(t.TempDir())}
	require.NoError(t, config.WriteFile(shelf.Home.Path("routines", "order.yaml"), []byte(strings.NewReplacer(replacements...).Replace(string(data)))))
	return shelf
}

func TestFormat1StillOpens(t *testing.T) {
	about := shelfWith(t).Describe("order")
	require.Nil(t, about.Error)
	assert.Equal(t, []protocol.Param{{Name: "name", Default: "007"}, {Name: "item", Default: "Oak Rake"}}, about.Params)
	assert.Equal(t, []string{
		"Type “{name}” into “Name”",
		"Wait for you to fill in “Card number”",
		"Untick “Send me offers”",
		"Click “Order {now}” ({item})",
		"Accept the page's question",
		"Check that the page shows “{item} ordered as no. 1042”",
	}, about.Steps)
}

func TestBadFilesNameTheirFault(t *testing.T) {
	for _, tt := range []struct{ from, to, want string }{
		{"version: 1", "version: 3\nnovelty: true", "format 3"},
		{"version: 1", "", "version: 2"},
		{"scroll: down", "scrol: down", "line 25: there is no field scrol"},
		{"scroll: down", "scroll: left", "step 4: scroll"},
		{"do: dialog", "do: smash", `step 5: there is no verb "smash"`},
		{"value: {name}", "value: {nmae}", "{nmae} is not under params"},
		{"checked: false", "checked: perhaps", "line 20: the value `perhaps` is of the wrong kind"},
		{"check:", "collect: things\ncheck:", "one of check, answer and collect"},
	} {
		_, err := shelfWith(t, tt.from, tt.to).Load("order")
		assert.ErrorContains(t, err, tt.want)
		assert.True(t, protocol.Is(err, protocol.CodeUsage))
	}
}

func TestNamesStayInTheirFolder(t *testing.T) {
	for _, name := range []string{"", "../config", "a/b", `a\b`, ".hidden", "x ", strings.Repeat("x", 65)} {
		assert.ErrorContains(t, shelfWith(t).Delete(name), "cannot name a routine")
	}
}

func TestSavingRepairsKeepsTheUsersEdits(t *testing.T) {
	shelf := shelfWith(t)
	run := protocol.Run{Status: protocol.StatusDone, Routine: "order", Repairs: []protocol.Repair{{
		Step: 4,
		Was:  protocol.Target{Role: "button", Text: "Order {{now}", NearbyText: "{item} · $19.00"},
		Now:  protocol.Target{Role: "link", Text: "true", NearbyText: "{item}"},
	}}}
	require.NoError(t, shelf.Save(run, "order", false))
	about := shelf.Describe("order")
	assert.Equal(t, "Click “true” ({item})", about.Steps[3])
	file, err := os.ReadFile(about.Path)
	require.NoError(t, err)
	assert.Contains(t, string(file), "# The list is long.")

	assert.ErrorContains(t, shelfWith(t, "Order {{now}", "Edited").Save(run, "order", false), "was edited")
}

func TestSaveRefuses(t *testing.T) {
	shelf := shelfWith(t)
	run := protocol.Run{Task: "Look", Status: protocol.StatusDone, Evidence: &protocol.Target{Role: "heading", Text: "Home"}}
	assert.ErrorContains(t, shelf.Save(run, "order", false), "already a routine")
	assert.NoError(t, shelf.Save(run, "order", true))
	run.Status = protocol.StatusFailed
	assert.ErrorContains(t, shelf.Save(run, "other", false), "is failed")
}

func TestARunThatWorksSomethingOutIsSavedAsItsTask(t *testing.T) {
	shelf := Shelf{Home: config.Home(t.TempDir())}
	for name, run := range map[string]protocol.Run{
		"a job":    {Ledgers: []protocol.Ledger{{}}},
		"a figure": {Tables: []protocol.Data{{}}, Answer: "$12", Evidence: &protocol.Target{Role: "text", Text: "$12"}},
	} {
		run.Status, run.Task, run.URL = protocol.StatusDone, "Total the {old} orders", "https://shop.example/"
		require.NoError(t, shelf.Save(run, "r", true), name)
		saved, err := shelf.Load("r")
		require.NoError(t, err)
		assert.Equal(t, Routine{Version: format, Task: "Total the {{old} orders", URL: "https://shop.example/", Plan: true}, saved, name)
	}
}

func TestDeletingARoutineEndsItsScheduleInEveryProfile(t *testing.T) {
	shelf := Shelf{Home: config.Home(t.TempDir())}
	require.NoError(t, shelf.Put("r", Routine{Version: format, Task: "Total the orders", URL: "https://shop.example/", Plan: true}, false))
	books := []*schedule.Book{schedule.Open(shelf.Home, "work"), schedule.Open(shelf.Home, "home")}
	for _, book := range books {
		require.NoError(t, book.Set(protocol.Schedule{Name: "r", Cron: "0 9 * * *"}, time.Now()))
		require.NoError(t, book.Set(protocol.Schedule{Name: "other", Cron: "0 9 * * *"}, time.Now()))
	}
	require.NoError(t, shelf.Delete("r"))
	for _, book := range books {
		assert.Empty(t, book.Describe(protocol.Routine{Name: "r"}).Cron)
		assert.NotEmpty(t, book.Describe(protocol.Routine{Name: "other"}).Cron)
	}
}
