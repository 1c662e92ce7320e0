package each

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/host/internal/list/collect"
	"passo/protocol"
)

func TestRecordsThatCannotBeToldApartAreNotTouched(t *testing.T) {
	table := collect.Table{Pages: make([]string, 3)}
	table.Rows, table.Home = [][]string{{"Ada"}, {"Bo"}, {"Ada"}}, &protocol.Home{Key: []int{0}}
	ledger := NewLedger("Write", table, []int{0, 1})
	ledger.Query = "Members"
	assert.Len(t, (&Job{Ledger: ledger}).due(), 1)
	said, whole := Outcome(*ledger)
	assert.False(t, whole)
	assert.Equal(t, "0 of 2 done (Members). Ada failed: the list has another record just like it. 1 were not tried", said)
}

func TestARecordIsNamedByItsWholeCellsAndNotByItsAddress(t *testing.T) {
	home, cells := &protocol.Home{Key: []int{0, 1, 2}}, []string{"httpd crashes", "Holm, Ada", "https://example.com/7"}
	assert.Equal(t, []string{"httpd crashes", "Holm, Ada"}, telling(home, cells))
}

func TestTheRecordInHandWhenARunEnds(t *testing.T) {
	for want, step := range map[protocol.EntryState]protocol.Step{
		protocol.EntryUnknown: {Record: "Ada", Commits: true, Result: protocol.ResultInterrupted},
		protocol.EntryPending: {Record: "Ada", Result: protocol.ResultRefused},
	} {
		ledger := &protocol.Ledger{Entries: []protocol.Entry{{Name: "Ada", State: protocol.EntryUnknown, Active: true}}}
		kept := Copy([]*protocol.Ledger{ledger}, protocol.Run{Status: protocol.StatusStopped, Steps: []protocol.Step{step}})
		assert.Equal(t, []protocol.Entry{{Name: "Ada", State: want}}, kept[0].Entries)
	}
}

func TestUndoTakesUpWhatWasChangedLatestFirst(t *testing.T) {
	press := func(record, label string) protocol.Step {
		return protocol.Step{Record: record, Commits: true, Action: protocol.Action{Verb: protocol.VerbClick}, Target: &protocol.Target{Role: "button", Text: label}}
	}
	undo := Undo{Run: protocol.Run{
		Steps: []protocol.Step{press("", "Send"), press("Ada", "Archive"), press("Bo", "Archive"), press("Cy", "Archive"), {Action: protocol.Action{Verb: protocol.VerbBack}}},
		Ledgers: []protocol.Ledger{{Entries: []protocol.Entry{
			{Name: "Ada", State: protocol.EntryDone}, {Name: "Bo", State: protocol.EntryFailed}, {Name: "Cy", State: protocol.EntryUnknown},
		}}},
	}}
	var names []string
	for _, entry := range undo.Plan().Entries {
		names = append(names, entry.Name)
	}
	assert.Equal(t, []string{"Cy", "Ada", `clicked "Send"`}, names)
	for label, final := range map[string]bool{"Send reminder": true, "Pay now": true, "Archive": false, "Approve": false, "Save": false} {
		assert.Equal(t, final, isFinal(press("", label)), label)
	}
}
