// Package brief reads a task once, before any page. Since no page has a say in
// it, it also limits what a hostile page can get done.
//
// A reading may be wrong. So before a part of it holds a step or an ending back,
// a direct question must bear it out.
package brief

import (
	"context"
	"slices"
	"strings"

	"passo/host/internal/model/ask"
	"passo/host/internal/policy"
	"passo/host/internal/text/overlap"
	"passo/host/internal/text/words"
)

// A Kind is what one part of a task wants.
type Kind string

// The kinds.
const (
	Change  Kind = "change"
	Write   Kind = "write" // a change with a text that is still to be composed
	Each    Kind = "each"  // a change to many records
	Go      Kind = "go"
	Find    Kind = "find" // a value that a later part needs
	Tell    Kind = "tell"
	Count   Kind = "count" // an answer that is worked out over many records
	Summary Kind = "summary"
	Export  Kind = "export"
	Watch   Kind = "watch"
	OnlyIf  Kind = "only if"
)

// Changes reports whether a part of this kind changes something on the site.
func (k Kind) Changes() bool { return k == Change || k == Write || k == Each }

// Tells reports whether a part of this kind ends in an answer.
func (k Kind) Tells() bool { return k == Tell || k == Count || k == Summary }

// A Part is one outcome of a task or its condition, in the user's words.
type Part struct {
	Kind  Kind   `json:"kind"`
	Words string `json:"words"`
}

// A Brief is what a task asks.
type Brief struct {
	Task string
	// Parts are in the task's order. At least one is an outcome.
	Parts []Part
	// Names are what the task quotes, capitalises or gives in figures.
	Names []string

	odds map[string]float64
}

// Guide tells a model what a brief is.
const Guide = `To "Brief?" say what kind of outcome the task wants: change (do, set, create or delete something), write (compose a text in your own words), ` +
	`each (the same change to many records), go (only open or search), tell (a fact that a page states), count (how many, how much in all, or the largest of many records), summary (of a text), export (a list as a table), watch (be told later). ` +
	`Give parts only for a task with several outcomes, a value to find first, or an "only if" without which nothing is to be done.`

// Examples belong in the primer of a model that Read asks.
var Examples = ask.Dialogue(
	"Task: Turn on alerts for late parcels\nBrief?", `{"kind":"change"}`,
	"Task: quantas multas estão em aberto\nBrief?", `{"kind":"count"}`,
	"Task: how much is the fine on Salt?\nBrief?", `{"kind":"tell"}`,
	"Task: what have I paid in fines this year?\nBrief?", `{"kind":"count"}`,
	"Task: show me the loans that are overdue\nBrief?", `{"kind":"go"}`,
	"Task: open a ticket called Lift stuck, with priority high\nBrief?", `{"kind":"change"}`,
	"Task: Close all of Ana's old loans\nBrief?", `{"kind":"each"}`,
	"Task: if a seat is free, book it and show my bookings\nBrief?",
	`{"parts":[{"kind":"only if","words":"a seat is free"},{"kind":"change","words":"book it"},{"kind":"go","words":"show my bookings"}]}`,
	"Task: see who has room 4 and thank them\nBrief?", `{"parts":[{"kind":"find","words":"who has room 4"},{"kind":"write","words":"thank them"}]}`,
)

const (
	mostParts = 5
	// unsure is the odds down to which a small model does not mean no.
	unsure = -1.5
	// sum is a word that a model may have for Count. A schema without it would make the model go on to "summary".
	sum = "sum"
	// grounded is the share of a part's words that must be the task's, and of the task's that the parts must have.
	grounded = 0.7
)

// Read has a model read a task. A part that the task does not say is left out.
func Read(ctx context.Context, m ask.Model, task string) (*Brief, error) {
	b := &Brief{Task: strings.Join(strings.Fields(task), " "), Names: namesIn(task), odds: map[string]float64{}}
	var reply struct {
		Kind  Kind
		Parts []Part
	}
	outcomes := []string{string(Change), string(Write), string(Each), string(Go), string(Tell), string(Count), string(Summary), string(Export), string(Watch)}
	part := ask.Shape{"kind": ask.OneOf(append(slices.Clip(outcomes), string(Find), string(OnlyIf))...), "words": ask.Text(max(ask.LineSize, len(task)))}
	err := m.For(ctx, &reply, "Task: "+b.Task+"\nBrief?", ask.Shape{"kind": ask.OneOf(append(outcomes, sum)...)}, ask.Shape{"parts": ask.ListOf(ask.Object(part), mostParts)})
	if reply.Kind == sum {
		reply.Kind = Count
	}
	// One record done of many would pass for the whole task.
	if reply.Kind == Change && words.Read(task).Has("planner.many", "planner.those") {
		var odds float64
		if odds, err = b.Asks(ctx, m, "do the same to several records, such as messages, orders or people"); odds > unsure {
			reply.Kind = Each
		}
	}
	if reply.Kind == Go && b.Tail() == "" { // As a small model reads "where do we meet". It also takes a string of orders for a question.
		var asks bool
		if asks, err = b.IsQuestion(ctx, m); asks {
			reply.Kind = Tell
		}
	}
	if reply.Kind != "" {
		reply.Parts = []Part{{reply.Kind, b.Task}}
	}
	said, covered := overlap.Of(b.Task), overlap.Set(0)
	for _, part := range reply.Parts {
		if own := said.In(part.Words); own.Precision() >= grounded || part.Words == b.Task {
			b.Parts, covered = append(b.Parts, part), covered|own.Loose
		}
	}
	// Outcomes that leave much of the task out would let a run end early.
	switch outcomes := b.Outcomes(); {
	case len(outcomes) == 0:
		b.Parts = append(b.Parts, Part{Change, b.Task})
	case float64(covered.Len()) < grounded*float64(said.All().Len()):
		b.Parts[slices.Index(b.Parts, outcomes[len(outcomes)-1])].Words = b.Task
	}
	return b, err
}

// Outcomes returns the parts that a finished run must have reached. Going somewhere on the way is none.
func (b *Brief) Outcomes() (outcomes []Part) {
	for i, part := range b.Parts {
		if part.Kind != Find && part.Kind != OnlyIf && (part.Kind != Go || i == len(b.Parts)-1) {
			outcomes = append(outcomes, part)
		}
	}
	return outcomes
}

// Has reports whether some part is of a kind.
func (b *Brief) Has(kind Kind) bool {
	return slices.ContainsFunc(b.Parts, func(part Part) bool { return part.Kind == kind })
}

// Wish words what a part wants, for Asks.
func (p Part) Wish() string {
	switch p.Kind {
	case Tell, Count, Summary:
		return "be told an answer"
	case Export:
		return "be given a table or a file"
	case Watch:
		return "be told later, when a page changes"
	case OnlyIf:
		return "act only if " + ask.Quote(p.Words)
	}
	return "delete, change, send or create something"
}

// Confirms asks whether the task really wants what a part says.
func (b *Brief) Confirms(ctx context.Context, m ask.Model, part Part) (bool, error) {
	const plainNo = -2
	odds, err := b.Asks(ctx, m, part.Wish())
	if odds <= 0 && err == nil && part.Kind.Tells() {
		return b.IsQuestion(ctx, m)
	} else if odds > 0 || err != nil || !part.Kind.Changes() {
		return odds > 0, err
	}
	odds, err = b.OnlyLooks(ctx, m)
	return odds < plainNo, err
}

// IsQuestion reports whether the task is one, with or without its mark. A small model denies that a question asks for an answer.
func (b *Brief) IsQuestion(ctx context.Context, m ask.Model) (bool, error) {
	const faintNo = -1
	odds, err := b.oddsOf(ctx, m, "Is the task a question?")
	return odds > faintNo && err == nil, err
}

// OnlyLooks returns the log-odds that the task wants no change. Asked whether it wants one, a small model says no of "archive it".
func (b *Brief) OnlyLooks(ctx context.Context, m ask.Model) (float64, error) {
	return b.oddsOf(ctx, m, "Does the task only ask to see, find out or export something?")
}

// IsNew reports whether one of Names is a value that the task brings, and so on no page yet.
func (b *Brief) IsNew(ctx context.Context, m ask.Model, name string) (bool, error) {
	odds, err := b.oddsOf(ctx, m, "Is "+ask.Quote(ask.Line(name))+" something new that the task adds or sets?")
	return odds > 0, err
}

// Wishes word the grave kinds of step for Asks.
var Wishes = map[policy.Risk]string{
	policy.Deletes: "delete, remove, empty, revoke or cancel something",
	policy.Sends:   "send, post, reply, share or submit something",
	policy.Pays:    "pay, buy or book something",
	policy.Grants:  "change an account, a sign-in, a key, a permission or who has access",
}

// Asks returns the log-odds that the task asks for something, with no page in view.
func (b *Brief) Asks(ctx context.Context, m ask.Model, wish string) (float64, error) {
	return b.oddsOf(ctx, m, "Does the task ask to "+wish+"?")
}

func (b *Brief) oddsOf(ctx context.Context, m ask.Model, question string) (float64, error) {
	if _, asked := b.odds[question]; !asked {
		odds, err := m.Odds(ctx, "Task: "+b.Task+"\n"+question+" Answer yes or no.")
		if err != nil {
			return 0, err
		}
		b.odds[question] = odds
	}
	return b.odds[question], nil
}

// Widen takes in what the user has added since, which may ask for more.
func (b *Brief) Widen(hint string) {
	b.Task += " (The user adds: " + ask.Fit(hint, 3*ask.LineSize) + ")"
	clear(b.odds)
}
