package planner

import (
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/words"
	"passo/protocol"
)

const (
	shownFacts = 8
	answerSize = 300
)

// answer ends a question if the model finds its answer in a line of the page.
func (t *turn) answer(ranked []protocol.Row) (*agent.Decision, error) {
	if slices.ContainsFunc(t.goal.names, t.isAbsent) {
		return nil, nil
	}
	facts := slices.DeleteFunc(slices.Clone(ranked), func(row protocol.Row) bool {
		return row.Text == "" || row.Clickable && row.Value == "" && (row.Role != "link" || !isContent(row))
	})
	echo := echoes(t.said())
	scores := map[int]int{}
	for _, row := range facts {
		scores[row.ID] = echo(row)
	}
	slices.SortStableFunc(facts, func(a, b protocol.Row) int { return scores[b.ID] - scores[a.ID] })
	facts = facts[:min(len(facts), shownFacts)]
	if len(facts) == 0 {
		return nil, nil
	}
	t.table = make([]string, len(facts))
	for i, row := range facts {
		t.table[i] = fact(row)
	}
	seen := field{key: "seen", longest: reasonSize}
	values, err := t.ask(t.options.Planner, t.briefing(t.table)+"Is the answer to the task stated in these lines? If so, give it in their words.",
		shape{seen, {key: "stated", choices: []string{no}}},
		shape{seen, {key: "stated", choices: []string{yes}}, {key: "answer", longest: answerSize}})
	if err != nil || values["stated"] != yes {
		return nil, err
	}
	answer := strings.TrimSpace(values["answer"])
	best, most := -1, 0
	for i, row := range facts {
		// The row's own text counts again, so that it beats a row that has it as context.
		if taken := support(answer, t.table[i], t.said()); taken > 0 {
			if taken += support(answer, row.Text+" "+row.Value, t.said()); taken > most {
				best, most = i, taken
			}
		}
	}
	if best < 0 || t.isAboutSomethingElse(t.table[best]) {
		return nil, nil
	}
	return &agent.Decision{Done: true, Evidence: facts[best].ID, Answer: answer}, nil
}

// isAbsent reports whether the run has not come upon a thing with a name of several
// words. A model would lend it another thing's price. A one-word name may be put in
// other words: "weekends" answers for Sunday.
func (t *turn) isAbsent(name string) bool {
	return len(words.Terms(name)) > 1 && !holds(t.Page.Title, name, 0.5) &&
		!slices.ContainsFunc(t.Page.Rows, func(row protocol.Row) bool { return holds(row.Text+" "+row.NearbyText+" "+row.Value, name, 0.5) }) &&
		!slices.ContainsFunc(t.Steps, func(step protocol.Step) bool {
			return step.Target != nil && holds(step.Target.Text+" "+step.Target.NearbyText, name, 1)
		})
}

// isAboutSomethingElse reports whether a line has few of the question's words,
// while the page uses more of them elsewhere.
func (t *turn) isAboutSomethingElse(line string) bool {
	site, inLine, inTable := termsOf(t.Page.Title), termsOf(line), termsOf(t.table...)
	asked, covered, elsewhere := 0, 0, 0
	for term := range termsOf(t.focus()) {
		if !site[term] {
			asked++
			covered += boolInt(inLine[term])
			elsewhere += boolInt(!inLine[term] && inTable[term])
		}
	}
	return 2*covered < asked && elsewhere >= covered && elsewhere > 0
}

func boolInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

// fact words a row so that it can stand alone.
func fact(row protocol.Row) string {
	switch {
	case row.Value != "":
		return label(row.Text, nameSize) + ": " + label(row.Value, lineSize)
	case row.NearbyText != "" && len(row.Text) < lineSize/2:
		return label(row.NearbyText, contextSize+20) + ": " + label(row.Text, lineSize)
	}
	return label(row.Text, 2*lineSize)
}

// support counts the words that an answer takes from a line of the page. It is 0
// if the answer has a number that is neither there nor in the question.
func support(answer, line, question string) int {
	onPage, asked := termsOf(line), termsOf(question)
	taken := 0
	for _, term := range words.Terms(answer) {
		switch {
		case asked[term]:
		case onPage[term]:
			taken++
		case strings.ContainsAny(term, "0123456789"):
			return 0
		}
	}
	return taken
}
