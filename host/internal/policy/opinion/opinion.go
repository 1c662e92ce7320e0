// Package opinion settles what policy leaves in doubt, by what a control's name
// means in any language. It can lift only that doubt, never a risk that the page has named.
// The value and the record can only add a question. Whatever fails or is slow leaves the question to the user.
package opinion

import (
	"cmp"
	"context"
	"log/slog"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"passo/host/internal/model"
	"passo/host/internal/policy"
	"passo/protocol"
)

const (
	// patience bounds the weighing of one step, the loading of models included.
	patience = 45 * time.Second
	// mostKept bounds each cache, in names.
	mostKept = 2000
	// From leansRisky the embedder has the model read a harmless step, and under odds of objects that adds a question.
	leansRisky, objects = 0.2, 0.3
)

// A bar is what a name needs to count as harmless: a likeness that is enough by
// itself, or else the model's odds and the two models' joint score.
type bar struct{ mostRisk, leastCosine, leastOdds, leastScore float64 }

var usual = bar{mostRisk: -0.6, leastCosine: 0.7, leastOdds: 0.5, leastScore: 1.2}

// barFor asks near certainty in a language that the lists lack, where no word can object, and beside a price.
func barFor(verdict policy.Verdict) bar {
	switch {
	case verdict.Foreign && verdict.Priced:
		return bar{mostRisk: -0.6, leastCosine: 0.97, leastOdds: 0.999, leastScore: 2}
	case verdict.Foreign || verdict.Priced:
		return bar{mostRisk: -0.6, leastCosine: 0.85, leastOdds: 0.97, leastScore: 2}
	case verdict.Strict:
		return bar{mostRisk: -0.6, leastCosine: 0.85, leastOdds: 0.75, leastScore: 2}
	}
	return usual
}

// The model and the embedder err on different names, so their votes are added.
func (b bar) clears(like likeness, said opinion) bool {
	const embedderWeight = 3
	if !like.measured {
		like.risk = max(like.risk, 0)
	}
	return said.harmless >= b.leastOdds && math.Log(said.harmless/(1-min(said.harmless, 0.999)))-embedderWeight*like.risk >= b.leastScore
}

// A Judge weighs names, and remembers them. A nil one has no model.
type Judge struct {
	server          model.Server
	embedder, asker string

	mu       sync.Mutex
	examples examples
	likeness map[string]likeness
	opinions map[string]opinion
}

// New returns a Judge. Either model may be empty.
func New(server model.Server, embedder, asker string) *Judge {
	return &Judge{server: server, embedder: embedder, asker: asker, likeness: map[string]likeness{}, opinions: map[string]opinion{}}
}

// Weigh returns the risk that is left of a verdict. Each text is weighed alone and any
// one can keep the question, so a page gains nothing by saying more.
func (j *Judge) Weigh(ctx context.Context, verdict policy.Verdict) (risk policy.Risk, usage protocol.Usage) {
	if j == nil || len(verdict.Hints) == 0 {
		return verdict.Risk, usage
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// A kind that words have named is kept, or lifted, but not exchanged.
	found := func(kind policy.Risk) policy.Risk {
		if kind == policy.Harmless || verdict.Risk != policy.Harmless && !verdict.Risk.IsUnclear() {
			return verdict.Risk
		}
		return kind
	}
	for _, text := range slices.Concat(verdict.Names, verdict.Hints) {
		if kind := j.Kind(ctx, text); kind != policy.Harmless {
			return found(kind), usage
		}
	}
	if verdict.Risk != policy.Harmless && len(verdict.Names) == 0 {
		return verdict.Risk, usage
	}
	if verdict.Unread != "" {
		if like, _ := j.compare(ctx, verdict.Unread); like.risk >= leansRisky {
			return verdict.Risk, usage
		}
	}
	for _, name := range verdict.Names {
		if lifted, said := j.lifts(ctx, name, verdict, &usage); !lifted {
			return found(said.kind), usage
		}
	}
	// The name alone is harmless. With its value and record the step may not be, where a doubt was lifted or the embedder has one.
	like, _ := j.compare(ctx, verdict.Hints[0])
	if verdict.Risk == policy.Harmless && like.risk < leansRisky || slices.Contains(verdict.Names, verdict.Story) {
		return policy.Harmless, usage
	}
	said := j.ask(ctx, verdict.Story, &usage)
	if said.failed && verdict.Risk != policy.Harmless || said.heard && said.harmless < objects || !said.heard && verdict.Risk == policy.Harmless && like.isRisky() {
		return cmp.Or(found(said.kind), policy.Unproven), usage
	}
	return policy.Harmless, usage
}

// lifts reports whether a name means something harmless.
func (j *Judge) lifts(ctx context.Context, name string, verdict policy.Verdict, usage *protocol.Usage) (lifted bool, said opinion) {
	needs := barFor(verdict)
	like, _ := j.compare(ctx, name)
	switch {
	case like.isRisky(), like.declines && !verdict.InDialog, !like.measured && needs != usual:
		return false, said
	case like.measured && like.nearest == policy.Harmless && like.risk <= needs.mostRisk && like.cosine >= needs.leastCosine:
		return true, said
	}
	said = j.ask(ctx, name, usage)
	return needs.clears(like, said), said
}

// Kind returns the risk that a text surely names, by the embedder alone.
func (j *Judge) Kind(ctx context.Context, text string) policy.Risk {
	if j == nil || strings.TrimSpace(text) == "" {
		return policy.Harmless
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	like, _ := j.compare(ctx, text)
	return like.kind()
}

// remembered returns what is kept for a name, or else works it out. A failure is not kept.
func remembered[T any](j *Judge, kept map[string]T, name string, work func() (T, error)) (T, bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if value, found := kept[name]; found {
		return value, true
	}
	value, err := work()
	if err != nil {
		slog.Debug("a step stays unclear", "error", err)
		return value, false
	}
	if len(kept) >= mostKept {
		clear(kept)
	}
	kept[name] = value
	return value, true
}
