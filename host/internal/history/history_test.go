package history

import (
	"bufio"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/config"
	"passo/protocol"
)

func open(t *testing.T, home config.Home, days int) *Store {
	store, err := Open(home, days)
	require.NoError(t, err)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func runOf(id string, status protocol.Status, effects ...string) protocol.Run {
	run := protocol.Run{ID: id, Task: "Task " + id, Started: time.Now().Format(time.RFC3339), Status: status}
	for _, effect := range effects {
		run.Steps = append(run.Steps, protocol.Step{Action: protocol.Action{Verb: protocol.VerbClick}, Effect: effect})
	}
	return run
}

func ids(t *testing.T, store *Store) (ids []string) {
	list, err := store.List(protocol.HistoryPage{})
	require.NoError(t, err)
	for _, summary := range list {
		ids = append(ids, summary.ID)
	}
	return ids
}

func TestFormat1StillOpens(t *testing.T) {
	home := config.Home(t.TempDir())
	data, err := os.ReadFile("testdata/format1.db")
	require.NoError(t, err)
	require.NoError(t, config.WriteFile(home.Path("history.db"), data))
	run, err := open(t, home, 0).Get("fixture1")
	require.NoError(t, err)
	assert.Equal(t, protocol.Run{
		ID: "fixture1", Task: "Add the rake", URL: "https://shop.example/", Started: "2026-01-02T03:04:05Z", Status: protocol.StatusDone,
		Steps: []protocol.Step{{
			Action: protocol.Action{Verb: protocol.VerbClick, ID: 7}, Target: &protocol.Target{Role: "button", Text: "Add", NearbyText: "Rake"}, Effect: "added",
			Result: protocol.ResultTaken,
		}},
		Evidence: &protocol.Target{Role: "status", Text: "Added"}, Usage: protocol.Usage{Calls: 2, Tokens: 900},
	}, run)
}

func TestRunSurvivesAKill(t *testing.T) {
	const variable = "PASSO_TEST_HISTORY"
	if home := os.Getenv(variable); home != "" {
		store := open(t, config.Home(home), 0)
		require.NoError(t, store.Put(runOf("a", protocol.StatusRunning, "")))
		require.NoError(t, store.Put(runOf("a", protocol.StatusRunning, "first", "")))
		fmt.Println("stored")
		time.Sleep(time.Minute)
		require.NoError(t, store.Close())
	}
	home := t.TempDir()
	host := exec.Command(os.Args[0], "-test.run", t.Name())
	host.Env = append(os.Environ(), variable+"="+home)
	out, err := host.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, host.Start())
	said, _ := bufio.NewReader(out).ReadString('\n')
	store := open(t, config.Home(home), 0)
	refusal := store.Delete("a")
	require.NoError(t, host.Process.Kill())
	_ = host.Wait()
	require.Equal(t, "stored\n", said)
	assert.True(t, protocol.Is(refusal, protocol.CodeBusy), "another host's run is live")

	run, err := store.Get("a")
	require.NoError(t, err)
	assert.Equal(t, protocol.StatusFailed, run.Status)
	want := runOf("a", "", "first", "outcome unknown").Steps
	want[0].Result, want[1].Result = protocol.ResultTaken, protocol.ResultUnknown
	assert.Equal(t, want, run.Steps)
}

func TestStepsStoredWithoutAResultGetOne(t *testing.T) {
	store := open(t, config.Home(t.TempDir()), 0)
	old := runOf("a", protocol.StatusStopped, "not done: it is disabled", "the user did this part by hand", "interrupted")
	old.Steps[0].Idle = true
	require.NoError(t, store.Put(old))
	run, err := store.Get("a")
	require.NoError(t, err)
	for i, want := range []protocol.Result{protocol.ResultRefused, protocol.ResultByHand, protocol.ResultInterrupted} {
		assert.Equal(t, want, run.Steps[i].Result)
	}
}

func TestSearch(t *testing.T) {
	store := open(t, config.Home(t.TempDir()), 0)
	a, b := runOf("a", protocol.StatusDone), runOf("b", protocol.StatusDone)
	a.Task, a.URL, b.Routine, b.Answer = "Compre o AÇÚCAR", "https://loja.example/", "weekly", "50% off"
	require.NoError(t, errors.Join(store.Put(a), store.Put(b)))
	for search, want := range map[string]string{"loja acucar": "a", "WEEK": "b", "%": "b", "loja weekly": "", "status": "", " ": "ba"} {
		list, err := store.List(protocol.HistoryPage{Search: search})
		require.NoError(t, err)
		found := ""
		for _, summary := range list {
			found += summary.ID
		}
		assert.Equal(t, want, found, search)
	}
}

func TestAFullDiskIsNamed(t *testing.T) {
	store := open(t, config.Home(t.TempDir()), 0)
	_, err := store.db.Exec("PRAGMA max_page_count = 1") // SQLite then fails as it does on a full disk.
	require.NoError(t, err)
	err = store.Put(runOf("a", protocol.StatusDone, strings.Repeat("long ", 10_000)))
	assert.Regexp(t, "^History is not being kept.*disk is full", Unkept(err))
}

func TestTwoHostsAtOnce(t *testing.T) {
	home := config.Home(t.TempDir())
	var hosts sync.WaitGroup
	for host := range 2 {
		hosts.Go(func() {
			store := open(t, home, 0)
			for n := range 15 {
				id := fmt.Sprint(host, "-", n)
				assert.NoError(t, store.Put(runOf(id, protocol.StatusRunning, "")))
				assert.NoError(t, store.Put(runOf(id, protocol.StatusDone, "clicked")))
			}
		})
	}
	hosts.Wait()
	assert.Len(t, ids(t, open(t, home, 0)), 30)
}

func TestRetentionAndDeleting(t *testing.T) {
	home := config.Home(t.TempDir())
	store := open(t, home, 0)
	old := runOf("old", protocol.StatusDone)
	old.Started = time.Now().AddDate(0, 0, -31).Format(time.RFC3339)
	for _, run := range []protocol.Run{old, runOf("new", protocol.StatusDone, "a private effect"), runOf("live", protocol.StatusRunning)} {
		require.NoError(t, store.Put(run))
	}
	assert.Equal(t, []string{"live", "new", "old"}, ids(t, store))
	require.NoError(t, store.Prune(30))
	assert.Equal(t, []string{"live", "new"}, ids(t, store))
	require.NoError(t, store.Clear())
	assert.Equal(t, []string{"live"}, ids(t, store))
	for _, name := range []string{"history.db", "history.db-wal"} {
		data, err := os.ReadFile(home.Path(name))
		require.NoError(t, err)
		assert.NotContains(t, string(data), "a private effect")
	}
}

func TestUnusableFilesAreLeftAlone(t *testing.T) {
	home := config.Home(t.TempDir())
	db, err := sql.Open("sqlite", home.Path("history.db"))
	require.NoError(t, err)
	_, err = db.Exec("PRAGMA user_version = 2")
	require.NoError(t, err)
	require.NoError(t, db.Close())
	_, err = Open(home, 0)
	assert.ErrorContains(t, err, "Upgrade Passo")

	require.NoError(t, config.WriteFile(home.Path("history.db"), []byte("this is not a database at all")))
	_, err = Open(home, 0)
	assert.ErrorContains(t, err, "move the file away")
}
