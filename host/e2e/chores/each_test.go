package chores

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/host/internal/agent"
	"passo/protocol"
)

func approving() *clerk {
	return &clerk{forEach: true, replies: []string{each("Approve this member", "Standing|is|Waiting")}, record: always(harness.Click("Approve", ""), done)}
}

func writing() *clerk {
	return &clerk{forEach: true, replies: []string{each("Send this member a letter", "Standing|is|Waiting")}, record: always(open, harness.Click("Send letter", ""), done)}
}

func TestOneRecordIsPlannedAndALockedOneIsNamed(t *testing.T) {
	members := someMembers()
	members[4].Frozen = true
	site, c := openClub(t, members...), approving()
	run := do(t, c, site.url, "approve all who are waiting")
	assert.Equal(t, []string{"admit Ada Brook", "admit Bo Chen", "admit Flo Gray"}, site.changes())
	assert.Equal(t, []string{`Approve this member. The record: "Ada Brook"`}, c.planned)
	assert.Equal(t, 1, run.Code)
	assert.Contains(t, run.Error.Message, "Di Eze failed: Di Eze is frozen")
	assert.Equal(t, protocol.Tally{Done: 3, Failed: 1}, run.Ledgers[0].Tally)
	assert.Len(t, run.Changes, 3)

	site.edit(func() { site.members[4].Frozen = false })
	again := passo(t, harness.Shared(t), "continue", run.Run, "--yes")
	assert.Equal(t, "done", again.Status, again.Error.Message)
	assert.Equal(t, "admit Di Eze", site.changes()[3])
	assert.Contains(t, passo(t, harness.Shared(t), "continue", run.Run, "--yes").Error.Message, "is done")
}

// set gives a field of the form a value, as a planner does: with no step if it has it.
func set(label, value string) harness.Move {
	return func(ctx context.Context, s agent.Situation) (agent.Decision, error) {
		for _, row := range s.Page.Rows {
			switch {
			case row.Text != label || row.Input == "":
			case agent.ValueOf(s.Page, row) == value:
				return agent.Decision{Wait: true}, nil
			case row.Checked != nil:
				return harness.Click(label, "")(ctx, s)
			default:
				verb := map[bool]protocol.Verb{true: protocol.VerbType, false: protocol.VerbSelect}[row.IsField()]
				return agent.Decision{Action: protocol.Action{Verb: verb, ID: row.ID, Value: value}}, nil
			}
		}
		return agent.Decision{GiveUp: "There is no " + label}, nil
	}
}

// toForm goes to the form of the record in hand, from the list or from its own page.
func toForm(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	if strings.Contains(s.Page.URL, "/member") {
		return agent.Decision{Wait: true}, nil
	}
	return open(ctx, s)
}

func terms(m member) string { return fmt.Sprint(m.Plan, " ", m.News) }

func TestAValueThatWasRightForTheFirstRecordIsStillSetAndUndone(t *testing.T) {
	site := openClub(t, someMembers()...)
	before := site.each(terms)
	c := &clerk{
		forEach: true, replies: []string{each("Put this member on Gold, with the newsletter", "Town|is|Hull")},
		record: always(toForm, harness.Click("Edit", ""), set("Plan", "Gold"), set("Newsletter", "yes"), harness.Click("Save", ""), done),
	}
	run := do(t, c, site.url, "put all in Hull on Gold, with the newsletter")
	require.Equal(t, "done", run.Status, run.Error.Message)
	assert.Equal(t, []string{"Gold true", "Basic false", "Gold true", "Gold true", "Gold false", "Gold true", "Gold true"}, site.each(terms))
	assert.Len(t, c.planned, 2)
	assert.Contains(t, run.Changes, `Cy Dunn: Plan from "Youth" to "Gold", Newsletter from "no" to "yes"`)

	site.edit(func() { site.members[6].Plan = "Youth" })
	undone := passo(t, harness.Shared(t), "undo", run.Run, "--yes")
	before[6] = "Youth false"
	assert.Equal(t, before, site.each(terms))
	assert.Equal(t, 1, undone.Code)
	assert.Contains(t, undone.Error.Message, `Flo Gray failed: Plan has changed again since, to "Youth"`)
	assert.Zero(t, undone.Calls)
}

func TestUndoFindsTheSitesWayBackOrSaysThatThereIsNone(t *testing.T) {
	b, site := harness.Shared(t), openClub(t, someMembers()...)
	c := &clerk{forEach: true, replies: []string{each("Archive this member", "Town|is|Bath")}, record: always(open, harness.Click("Archive", ""), done)}
	run := do(t, c, site.url, "archive all in Bath")
	require.Equal(t, "done", run.Status, run.Error.Message)
	c.record, c.planned = always(harness.Click("Restore", ""), done), nil
	b.Decide(t, c)
	undone := passo(t, b, "undo", run.Run, "--yes")
	assert.Equal(t, "done", undone.Status, undone.Error.Message)
	assert.Equal(t, []string{"shelve Ada Brooks", "shelve Di Eze", "shelve Di Eze", "shelve Ada Brooks"}, site.changes())
	assert.Len(t, c.planned, 1)

	site = openClub(t, someMembers()[:2]...)
	undone = passo(t, b, "undo", do(t, writing(), site.url, "write to those waiting").Run, "--yes")
	assert.Equal(t, 1, undone.Code)
	assert.Contains(t, undone.Error.Message, `Ada Brook failed: clicked "Send letter", which cannot be taken back`)
	assert.Len(t, site.changes(), 1)
}

func TestARunThatIsStoppedDuringAChangeGoesOnWithoutRepeatingIt(t *testing.T) {
	b, site := harness.Shared(t), openClub(t, someMembers()...)
	site.posted = func(n int) {
		var runs []protocol.Run
		if n == 2 && assert.NoError(t, b.Call(t, protocol.MethodRunList, nil, &runs)) {
			assert.NoError(t, b.Call(t, protocol.MethodRunStop, protocol.RunRef{Run: runs[len(runs)-1].ID}, nil))
		}
	}
	run := do(t, writing(), site.url, "write to those waiting")
	require.Equal(t, "stopped", run.Status, run.Error.Message)
	assert.Equal(t, protocol.Tally{Done: 1, Unknown: 1, Pending: 2}, run.Ledgers[0].Tally)
	again := passo(t, b, "continue", run.Run, "--yes")
	assert.Equal(t, "done", again.Status, again.Error.Message)
	assert.Equal(t, []string{"write Ada Brook", "write Bo Chen", "write Di Eze", "write Flo Gray"}, site.changes())

	t.Run("and a follow-up knows its records", func(t *testing.T) {
		site.edit(func() { site.members[1].Standing = "Waiting" })
		b.Decide(t, &clerk{forEach: true, replies: []string{each("Approve this member")}, record: always(harness.Click("Approve", ""), done)})
		next := passo(t, b, "continue", run.Run, "now approve those", "--yes")
		assert.Equal(t, "done", next.Status, next.Error.Message)
		assert.Equal(t, []string{"admit Ada Brook", "admit Bo Chen", "admit Di Eze", "admit Flo Gray"}, site.changes()[4:])
	})
}

func TestOneApprovalCoversTheOtherRecords(t *testing.T) {
	b := harness.Shared(t)
	for always, want := range map[bool]string{true: "approve each", false: "approve each approve approve approve"} {
		site := openClub(t, someMembers()...)
		b.Decide(t, writing())
		var kinds []string
		run := b.Run(t, protocol.MethodRunStart, protocol.Task{Text: "write to those waiting", URL: site.url}, func(q protocol.Question) protocol.Reply {
			if kinds = append(kinds, string(q.Kind)); q.Kind == protocol.QuestionEach {
				assert.Equal(t, []string{"Bo Chen", "Di Eze", "Flo Gray"}, q.Records)
				assert.Len(t, site.changes(), 1)
			}
			return protocol.Reply{Yes: true, Always: always && q.Kind == protocol.QuestionEach}
		})
		assert.Equal(t, protocol.StatusDone, run.Status, run.Error)
		assert.Equal(t, want, strings.Join(kinds, " "))
	}
	t.Run("and a step that nobody approved leaves its record pending", func(t *testing.T) {
		b.Decide(t, writing())
		run := passo(t, b, "do", "write to those waiting", "--url", openClub(t, someMembers()...).url)
		assert.Equal(t, 3, run.Code)
		assert.Equal(t, protocol.Tally{Pending: 4}, run.Ledgers[0].Tally)
	})
}

func TestEachRowOfAFileIsEntered(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new.csv")
	require.NoError(t, os.WriteFile(path, []byte("Who,Tier,Mail\nGus Hay,Basic,no\nHal Ito,Basic,no\nIda Jay,Gold,no\n\"Jo, Kim\",Youth,yes\nLu Moss,Gold,no\nMo Nye,Basic,yes\n"), 0o600))
	site := openClub(t)
	c := &clerk{forEach: true, replies: []string{each("Add a member")}, record: func(task string) []harness.Move {
		cell := func(column string) string {
			_, rest, _ := strings.Cut(task, column+": ")
			return strings.Split(rest, `"`)[1]
		}
		return []harness.Move{harness.Click("New member", ""), set("Name", cell("Who")), set("Plan", cell("Tier")), set("Newsletter", cell("Mail")), harness.Click("Save", ""), done}
	}}
	run := do(t, c, site.url, "add everyone in the file", "--file", path)
	require.Equal(t, "done", run.Status, run.Error.Message)
	assert.Equal(t, []string{"Gus Hay Basic false", "Hal Ito Basic false", "Ida Jay Gold false", "Jo, Kim Youth true", "Lu Moss Gold false", "Mo Nye Basic true"},
		site.each(func(m member) string { return m.Name + " " + terms(m) }))
	assert.Len(t, c.planned, 3)
}

func TestAValueThatWasWorkedOutIsNotReplayed(t *testing.T) {
	site := openClub(t, someMembers()...)
	ward := func(ctx context.Context, s agent.Situation) (agent.Decision, error) {
		_, name, _ := strings.Cut(s.Task, "The record: ")
		return set("Town", fmt.Sprint("Ward ", len(strings.Trim(name, `"`))))(ctx, s)
	}
	c := &clerk{
		forEach: true, replies: []string{each("Set the town by the length of the name", "Standing|is|Waiting")},
		record: always(toForm, harness.Click("Edit", ""), ward, harness.Click("Save", ""), done),
	}
	run := do(t, c, site.url, "give those waiting a ward")
	require.Equal(t, "done", run.Status, run.Error.Message)
	assert.Equal(t, []string{"Ward 9", "Bath", "Ward 7", "Hull", "Ward 6", "Hull", "Ward 8"}, site.each(func(m member) string { return m.Town }))
}

func TestATextIsNotReplacedByAStepThatWasLearntOnAnEmptyField(t *testing.T) {
	members := someMembers()
	members[0].Town, members[4].Town = "", ""
	site := openClub(t, members...)
	add := func(ctx context.Context, s agent.Situation) (agent.Decision, error) {
		town := s.Page.Rows[slices.IndexFunc(s.Page.Rows, func(row protocol.Row) bool { return row.Text == "Town" && row.IsField() })]
		return set("Town", strings.TrimSpace(town.Value+" North"))(ctx, s)
	}
	c := &clerk{
		forEach: true, replies: []string{each("Add North to the town", "Standing|is|Waiting")},
		record: always(toForm, harness.Click("Edit", ""), add, harness.Click("Save", ""), done),
	}
	run := do(t, c, site.url, "those waiting are in the north")
	require.Equal(t, "done", run.Status, run.Error.Message)
	assert.Equal(t, []string{"North", "Bath", "Hull North", "Hull", "North", "Hull", "Hull North"}, site.each(func(m member) string { return m.Town }))
	assert.Len(t, c.planned, 3, "the other empty one is replayed")
}

func TestAJobWithAConditionIsPlannedForEachRecord(t *testing.T) {
	site, c := openClub(t, someMembers()...), approving()
	c.record = always(func(ctx context.Context, s agent.Situation) (agent.Decision, error) {
		decision, err := harness.Click("Approve", "")(ctx, s)
		decision.Conditional = true
		return decision, err
	}, done)
	do(t, c, site.url, "approve all who are waiting, if they have paid")
	assert.Len(t, c.planned, 4)
}

func TestAFileIsDownloadedForEachRecord(t *testing.T) {
	url := harness.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if bill := r.FormValue("bill"); bill != "" {
			w.Header().Set("Content-Disposition", "attachment; filename="+bill+".txt")
			_, _ = fmt.Fprint(w, "Bill ", bill)
			return
		}
		_, _ = fmt.Fprint(w, "<!doctype html><h1>Bills</h1><table><tr><th>Bill<th>File")
		for _, bill := range []string{"B-11", "B-12", "B-13"} {
			_, _ = fmt.Fprintf(w, `<tr><td>%s<td><a href="/?bill=%[1]s">Download</a>`, bill)
		}
	}))
	c := &clerk{forEach: true, replies: []string{each("Download this bill")}, record: always(harness.Click("Download", ""), done)}
	run := do(t, c, url, "download all the bills")
	require.Equal(t, "done", run.Status, run.Error.Message)
	assert.Len(t, c.planned, 1)
	for _, entry := range run.Ledgers[0].Entries {
		saved, err := os.ReadFile(strings.TrimPrefix(entry.Reason, "downloaded "))
		require.NoError(t, err)
		assert.Equal(t, "Bill "+entry.Name, string(saved))
	}
}

// The scripted planner counts a call for each of its decisions.
func BenchmarkForEach(b *testing.B) {
	for _, size := range []int{20, 200} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				members := make([]member, size)
				for i := range members {
					members[i] = member{Name: fmt.Sprint("Member ", 1000+i), Town: "Hull", Plan: "Basic", Standing: "Waiting"}
				}
				site := openClub(b, members...)
				site.edit(func() { site.perPage = 20 })
				browser := harness.Shared(b)
				browser.Decide(b, &clerk{
					forEach: true, replies: []string{each("Put this member on Gold")},
					record: always(open, harness.Click("Edit", ""), set("Plan", "Gold"), harness.Click("Save", ""), done),
				})
				out, err := harness.Command(browser.Home, "do", "put all on Gold", "--url", site.url, "--yes", "--json").Output()
				require.NoError(b, err)
				run := lastLine(b, string(out))
				require.Len(b, site.changes(), size)
				b.ReportMetric(float64(run.Calls), "calls")
				b.ReportMetric(run.Seconds/float64(size), "s/record")
			}
		})
	}
}
