package plan

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"passo/host/internal/agent"
	"passo/host/internal/config"
	"passo/host/internal/model"
	"passo/host/internal/model/ask"
	"passo/host/internal/page"
	"passo/host/internal/page/relevance"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/check"
	"passo/host/internal/plan/mockup"
	"passo/protocol"
)

// A stage is a run against pages and answers that a test writes. It checks what
// code asks and does with the answers, and says nothing about any model.
type stage struct {
	model.Server
	t         *testing.T
	planner   *Planner
	situation agent.Situation
	parts     []brief.Part
	// yes answers the questions that end in yes or no. answers are for all others, in order.
	yes     func(question string) bool
	answers []any
	// place is the model's guess among a page's controls. If the page lacks it, the guess is the first.
	place string
	// word is the one that the model would search for.
	word string
	// sureness is the log-odds of a yes. With 0, the server gives none.
	sureness float64
	// asked are the questions of the latest turn.
	asked []string
}

// low is a run that starts each step on the lowest rung, with a model that agrees to anything but is not sure of it.
func low(t *testing.T, task string, parts ...brief.Part) *stage {
	s := high(t, task, parts...)
	s.planner.options.View, s.sureness = config.ViewAuto, 3.5
	return s
}

// high is a run that reads the whole page, with a model that agrees to anything.
func high(t *testing.T, task string, parts ...brief.Part) *stage {
	if parts == nil {
		parts = []brief.Part{{Kind: brief.Change, Words: task}}
	}
	s := &stage{t: t, situation: agent.Situation{Task: task, StepsLeft: 30}, parts: parts, yes: func(string) bool { return true }}
	s.planner = New(s, relevance.New(nil), Options{Planner: "large", Executor: "small", View: config.ViewWide, Scout: true})
	return s
}

func part(kind brief.Kind, words string) brief.Part { return brief.Part{Kind: kind, Words: words} }

// unless says yes to all questions but those whose end has one of the texts.
func unless(texts ...string) func(string) bool {
	return func(question string) bool { return !only(texts...)(question) }
}

// only says yes to the questions whose end, after the steps so far, has one of the texts.
func only(texts ...string) func(string) bool {
	return func(question string) bool {
		if _, end, found := strings.Cut(question, "Now on: "); found {
			question = end
		} else {
			_, question, _ = strings.Cut(question, "\n")
		}
		for _, text := range texts {
			if strings.Contains(question, text) {
				return true
			}
		}
		return false
	}
}

func (s *stage) Check(context.Context, string) error  { return nil }
func (s *stage) Size(context.Context, string) float64 { return 8 }

func (s *stage) Chat(_ context.Context, request model.Request) (model.Answer, error) {
	question := request.Messages[len(request.Messages)-1].Content
	if strings.HasSuffix(question, "\nBrief?") {
		return model.Answer{Text: ask.Quote(object{"parts": s.parts})}, nil
	}
	s.asked = append(s.asked, question)
	if listed, guesses := strings.CutSuffix(question, "\n"+whereTo); guesses {
		_, listed, _ = strings.Cut(listed, "It has: ")
		names := strings.Split(listed, ", ")
		return model.Answer{Text: ask.Quote(object{"place": names[max(0, slices.Index(names, s.place))]})}, nil
	}
	if strings.HasSuffix(question, "\n"+whichWord) {
		return model.Answer{Text: ask.Quote(object{"word": s.word})}, nil
	}
	if request.Odds {
		said, other := "yes", "no"
		if !s.yes(question) {
			said, other = other, said
		}
		if s.sureness == 0 {
			return model.Answer{Text: said}, nil
		}
		return model.Answer{Text: said, Odds: map[string]float64{said: 0, other: -s.sureness}}, nil
	}
	require.NotEmpty(s.t, s.answers, "an unexpected question:\n%s", s.heard())
	next := s.answers[0]
	s.answers = s.answers[1:]
	if text, plain := next.(string); plain {
		if request.Stream != nil {
			request.Stream(text)
		}
		return model.Answer{Text: text}, nil
	}
	return model.Answer{Text: ask.Quote(next)}, nil
}

// turn shows a page, as the effect of the latest step, and returns the decision. All the answers must be used.
func (s *stage) turn(now protocol.Snapshot, answers ...any) agent.Decision {
	s.t.Helper()
	if n := len(s.situation.Steps); n > 0 {
		change := page.Diff(s.situation.Page, now)
		s.situation.Steps[n-1].Effect, s.situation.Steps[n-1].Idle = change.String(), change.None()
	}
	s.situation.Page, s.answers, s.asked = now, answers, nil
	decision, err := s.planner.Decide(s.t.Context(), s.situation)
	require.NoError(s.t, err)
	require.Empty(s.t, s.answers, "too few questions before %+v:\n%s", decision, s.heard())
	if decision.Action.Verb != "" {
		step := protocol.Step{Action: decision.Action, URL: now.URL, Scout: decision.Scout}
		if row, found := page.Find(now, decision.Action.ID); found {
			step.Target = agent.TargetOf(row)
		}
		s.situation.Steps = append(s.situation.Steps, step)
	}
	return decision
}

func (s *stage) heard() string { return strings.Join(s.asked, "\n\n") }

var (
	pageOf, records       = mockup.Page, mockup.Records
	entry, button, submit = mockup.Entry, mockup.Button, mockup.Submit
	says, textbox, prose  = mockup.Says, mockup.Textbox, mockup.Prose
	toggle, click, typing = mockup.Toggle, mockup.Click, mockup.Type
)

type object = map[string]any

// does is an answer to "What next?", with more keys and their values in turn.
func does(verb string, more ...any) object {
	answer := object{"because": "A reason.", "do": verb}
	for i := 0; i < len(more); i += 2 {
		answer[fmt.Sprint(more[i])] = more[i+1]
	}
	return answer
}

// values are fields and their values, in turn.
func values(pairs ...string) []object {
	all := []object{}
	for i := 0; i < len(pairs); i += 2 {
		all = append(all, object{"field": pairs[i], "to": pairs[i+1]})
	}
	return all
}

func clicks(name string) object    { return does("click", "on", name) }
func fills(pairs ...string) object { return does("fill", "set", values(pairs...)) }
func sets(pairs ...string) object  { return object{"set": values(pairs...)} }
func answers(text string) object   { return does("answer", "text", text) }

var finish, givesUp = does("finish"), does("no way on")

// checks comes before the words of a step that is checked.
const checks = check.Question
