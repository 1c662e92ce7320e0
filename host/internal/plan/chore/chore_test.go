package chore

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/agent"
	"passo/host/internal/model"
	"passo/host/internal/model/ask"
	"passo/protocol"
)

// scripted is a model server that gives its replies in turn, and says yes to the questions that have the text agreed.
type scripted struct {
	model.Server
	replies []string
	agreed  string
}

func (s *scripted) Chat(_ context.Context, request model.Request) (answer model.Answer, err error) {
	if request.Odds {
		yes := s.agreed != "" && strings.Contains(request.Messages[len(request.Messages)-1].Content, s.agreed)
		return model.Answer{Text: map[bool]string{true: "yes", false: "no"}[yes]}, nil
	}
	answer.Text, s.replies = s.replies[0], s.replies[1:]
	return answer, nil
}

func TestQueriesOverFiles(t *testing.T) {
	var files []string
	for name, text := range map[string]string{"a.csv": "Who,Paid\nAda,$5.50\nBo,$2.00\nAda,$1.00\n", "b.csv": "Who,Paid\nAda,$10.00\nCy,$3.00\n"} {
		files = append(files, filepath.Join(t.TempDir(), name))
		require.NoError(t, os.WriteFile(files[len(files)-1], []byte(text), 0o600))
	}
	server := new(scripted)
	desk := &Desk{Model: ask.Model{Server: server}, Lists: func(context.Context, string) ([]protocol.List, error) { return nil, nil }}
	find := func(reply string) string {
		server.replies = []string{reply}
		work := desk.Table(Wish{Request: "Task: what has Ada paid?\n"})
		decision, err := work.Decide(t.Context(), agent.Situation{Files: files})
		require.NoError(t, err)
		assert.Equal(t, 1, decision.Usage.Calls)
		return work.Finding.Text
	}
	const ada = `"only":[{"column":"Who","is":"is","value":"Ada"}]`
	find(`{"list":"1",` + ada + `,"op":"sum","over":"Paid","per":"-"}`)
	assert.Contains(t, find(`{"list":"2",`+ada+`,"op":"sum","over":"Paid","per":"-"}`), "together: $16.50")
	assert.Contains(t, find(`{"list":"1","only":[],"op":"largest","over":"Paid","per":"-"}`), "Who: Ada; Paid: $")
	assert.Equal(t, "No query was made: no dates", find(`{"refusal":"no dates"}`))
	assert.Nil(t, desk.Data())

	for _, list := range []string{"1", "2"} {
		find(`{"list":"` + list + `",` + ada + `,"op":"export","show":["Paid"],"sort":"-","top":"all"}`)
	}
	assert.ElementsMatch(t, [][]string{{"$5.50"}, {"$1.00"}, {"$10.00"}}, desk.Data().Rows)
}

func TestOffers(t *testing.T) {
	for task, want := range map[string]*protocol.Offer{
		"Every Monday, export the invoices":    {When: "Every Monday", Cron: "0 9 * * 1"},
		"archive old mail each day at 6:30 pm": {When: "each day", Cron: "30 18 * * *"},
		"Todos os domingos, liste os pedidos":  {When: "Todos os domingos", Cron: "0 9 * * 0"},
		"approve every draft by Monday":        nil,
	} {
		assert.Equal(t, want, OfferFor(task), task)
	}
}

func TestAContinuedRunSendsNothingTwice(t *testing.T) {
	now := protocol.Snapshot{URL: "https://shop.example/", Rows: []protocol.Row{{ID: 1, Role: "button", Text: "Place order"}}}
	order := protocol.Action{Verb: protocol.VerbClick, ID: 1}
	desk := &Desk{Successor: func() agent.Decider {
		return agent.NewScript(func(*agent.Script) agent.Decision { return agent.Decision{Action: order} })
	}}
	sent := protocol.Step{Action: order, URL: now.URL, Target: agent.TargetOf(now.Rows[0]), Commits: true, Result: protocol.ResultUnknown}
	next := desk.Continue(protocol.Run{Task: "Order it", Steps: []protocol.Step{sent}})
	decision := agent.Decision{Wait: true}
	for decision.Wait {
		var err error
		decision, err = next.Decide(t.Context(), agent.Situation{Page: now})
		require.NoError(t, err)
	}
	assert.Contains(t, decision.GiveUp, "no change is made twice")
}

func TestAQueryIsQuestionedWhereTheRowsSpeakAgainstIt(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.csv")
	require.NoError(t, os.WriteFile(file, []byte("Who,City\nAda,Oslo\nBo,Lima\nCy,Oslo\nDi,Oslo\n"), 0o600))
	export := func(only, top string) string {
		return `{"list":"1","only":[` + only + `],"op":"export","show":["Who"],"sort":"-","top":"` + top + `"}`
	}
	const notAda = `{"column":"Who","is":"is not","value":"Ada"}`
	for name, replies := range map[string][]string{
		"a value under the wrong column": {export(`{"column":"City","is":"is not","value":"Ada"}`, "all"), `{"column":"Who"}`},
		"a limit that nobody gave":       {export(notAda, "2"), export(notAda, "all")},
	} {
		desk := &Desk{Model: ask.Model{Server: &scripted{replies: replies}}, Lists: func(context.Context, string) ([]protocol.List, error) { return nil, nil }}
		_, err := desk.Table(Wish{Request: "Task: list all but Ada\n"}).Decide(t.Context(), agent.Situation{Files: []string{file}})
		require.NoError(t, err)
		assert.Equal(t, [][]string{{"Bo"}, {"Cy"}, {"Di"}}, desk.Data().Rows, name)
	}
}

func TestAQueryIsMendedByShortQuestions(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.csv")
	require.NoError(t, os.WriteFile(file, []byte("Who,City,Plan\nAda,Oslo,Gold\nBo,Lima,Gold\nCy,Oslo,Free\n"), 0o600))
	const gold = `{"column":"Plan","is":"is","value":"Gold"}`
	for name, c := range map[string]struct {
		task, only, agreed string
		want               [][]string
	}{
		"a test that the task lacks":    {"list everyone", gold, "", [][]string{{"Ada"}, {"Bo"}, {"Cy"}}},
		"a test in other words":         {"list those who pay", gold, "only about", [][]string{{"Ada"}, {"Bo"}}},
		"a condition that was left out": {"list those in Oslo", "", "only about", [][]string{{"Ada"}, {"Cy"}}},
		"an exception":                  {"list all but those in Oslo", "", "left out", [][]string{{"Bo"}}},
		"a column that was left out":    {"list everyone with their city", "", "", [][]string{{"Ada", "Oslo"}, {"Bo", "Lima"}, {"Cy", "Oslo"}}},
	} {
		server := &scripted{replies: []string{`{"list":"1","only":[` + c.only + `],"op":"export","show":["Who"],"sort":"-","top":"all"}`}, agreed: c.agreed}
		desk := &Desk{Model: ask.Model{Server: server}, Lists: func(context.Context, string) ([]protocol.List, error) { return nil, nil }}
		_, err := desk.Table(Wish{Request: "Task: " + c.task + "\n", Task: c.task, Text: c.task, Whole: true}).Decide(t.Context(), agent.Situation{Task: c.task, Files: []string{file}})
		require.NoError(t, err, name)
		assert.Equal(t, c.want, desk.Data().Rows, name)
	}
}

func TestAnExportKeepsTheTimeOfItsTaskAndIsNeverEmptyByASlip(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.csv")
	require.NoError(t, os.WriteFile(file, []byte("Who,Joined\nAda,2020-03-02\nBo,2020-04-09\n"), 0o600))
	export := func(task, only string, more ...string) *Desk {
		first := `{"list":"1","only":[` + only + `],"op":"export","show":["Who"],"sort":"-","top":"all"}`
		if more == nil {
			more = []string{first}
		}
		server := &scripted{replies: append([]string{first}, more...), agreed: "only about"}
		desk := &Desk{Model: ask.Model{Server: server}, Lists: func(context.Context, string) ([]protocol.List, error) { return nil, nil }}
		_, err := desk.Table(Wish{Request: "Task: " + task + "\n", Task: task, Text: task}).Decide(t.Context(), agent.Situation{Files: []string{file}})
		require.NoError(t, err)
		return desk
	}
	assert.Equal(t, [][]string{{"Bo"}}, export("list the new ones of April 2020", "", `{"column":"Joined","is":"is","value":"2020-04"}`).Data().Rows)
	assert.Nil(t, export("list Zed", `{"column":"Who","is":"is","value":"Zed"}`).Data())
}

func TestAFigureIsOfWhatTheTaskNames(t *testing.T) {
	var files []string
	for i, text := range []string{"Who,Paid\nBo,$2.00\n", "Who,Paid\nAda Holm,$10.00\nCy,$3.00\n"} {
		files = append(files, filepath.Join(t.TempDir(), string(rune('a'+i))+".csv"))
		require.NoError(t, os.WriteFile(files[i], []byte(text), 0o600))
	}
	server := new(scripted)
	desk := &Desk{Model: ask.Model{Server: server}, Lists: func(context.Context, string) ([]protocol.List, error) { return nil, nil }}
	sum := func(whole bool, list, only string) *Finding {
		server.replies = []string{`{"list":"` + list + `","only":[` + only + `],"op":"sum","over":"Paid","per":"-"}`}
		work := desk.Table(Wish{Request: "Task: what has Ada Holm paid?\n", Names: []string{"Ada Holm"}, Whole: whole})
		_, err := work.Decide(t.Context(), agent.Situation{Files: files})
		require.NoError(t, err)
		return work.Finding
	}
	assert.False(t, sum(true, "1", "").Worked)
	require.True(t, sum(false, "1", "").Worked)
	assert.NotContains(t, sum(true, "2", `{"column":"Who","is":"is","value":"Ada Holm"}`).Text, "together")
}

func TestAFigureIsOfferedOnlyOverColumnsWithNumbers(t *testing.T) {
	s := new(source)
	s.Data = protocol.Data{
		Columns: []string{"Item", "Total", "link", "Fee"},
		Rows:    [][]string{{"Tray", "pending", "https://shop.example/1", ""}, {"Easel", "$5", "https://shop.example/2", ""}},
	}
	assert.Equal(t, []string{"Total", "Fee"}, s.figured(), "an empty column may have numbers on a later page")
}
