// Package prove decides whether a run is done. A model's opinion of its own success is weak
// evidence, so each outcome also needs something that code can see: a change, an answer with
// a source, or a file.
package prove

import (
	"context"
	"slices"
	"strings"

	"passo/host/internal/model/ask"
	"passo/host/internal/plan/answer"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/scene"
	"passo/host/internal/policy"
	"passo/host/internal/text/overlap"
)

// A Claim is the ending that a run would have.
type Claim struct {
	Answer string
	// Record is the one that the answer was taken from, or "".
	Record string
	// Taken is set if the answer was asked for from a few passages or a query's result, and is not the model's own move.
	Taken bool
	// Checked is set if the answer has been held to its sources already.
	Checked bool
	// Table and Watch are set if the run hands one over.
	Table, Watch bool
	// Belief is the log-odds that the run is done, before the model is asked.
	Belief float64
}

// A Proof lasts for one run.
type Proof struct {
	// Reached counts the brief's first outcomes that have been proved.
	Reached int
}

// Doubt returns why a run is not done, or "" if it is.
func (p *Proof) Doubt(ctx context.Context, s *scene.Scene, claim Claim) (why string, err error) {
	if why, err = pending(ctx, s); why != "" || err != nil {
		return why, err
	}
	if word := answer.Unfounded(claim.Answer, s.Sources()...); word != "" && !claim.Checked {
		return "neither the user, a page nor code has given " + ask.Quote(word) + ". Answer in the page's words, and have code count or calculate", nil
	}
	outcomes := s.Brief.Outcomes()
	for i := min(p.Reached, len(outcomes)-1); i < len(outcomes); i++ {
		if why, err = outcome(ctx, s, outcomes[i], claim); why != "" || err != nil {
			return why, err
		}
		// An answer, a table or a watch must be there at the end, and so is never behind the run.
		if i == p.Reached && outcomes[i].Kind.Changes() {
			p.Reached++
		}
	}
	return overlooked(ctx, s, claim)
}

// pending returns what is still half done, whatever the page says.
func pending(ctx context.Context, s *scene.Scene) (string, error) {
	if senders := s.Notes.Senders(); len(senders) > 0 {
		odds, err := s.Brief.Asks(ctx, s.Model, "save, send or apply what is entered, rather than leave it as an unsent draft")
		if odds > -clear || err != nil {
			return "the edits have not been sent with " + senders[0].Named(), err
		}
	}
	last := s.Notes.Last()
	if last.Queried {
		return "the page still asks for a confirmation", nil
	} else if last.Opened && s.Outline.Modal && last.Notice == "" && last.Nature.Kind != policy.Harmless {
		return "a dialog is still open", nil
	}
	return "", nil
}

// lacks says what code misses for a kind of outcome, or "".
func lacks(s *scene.Scene, kind brief.Kind, claim Claim) string {
	downloaded := slices.ContainsFunc(s.Notes.Deeds, func(d *notes.Deed) bool { return d.Download != "" })
	switch {
	case kind.Changes() && !slices.ContainsFunc(s.Notes.Deeds, (*notes.Deed).Acted) && !downloaded:
		return `no step has changed anything. If nothing needs doing, say "nothing to do"`
	case kind.Tells() && claim.Answer == "" && !claim.Table:
		return "the task wants an answer"
	case kind == brief.Export && !claim.Table && !downloaded:
		return "the task wants a table or a file, and there is none yet"
	case kind == brief.Watch && !claim.Watch:
		return "the task wants a watch, and none is set"
	}
	return ""
}

// Examples belong in the primer of a model that proves.
var Examples = ask.Dialogue(
	"Task: Rename the Blue Hall to Annex\nSo far:\n- clicked \"Edit\" (Blue Hall)\nNow on: Edit room\nHave the steps so far done the task? Answer yes or no.", "no",
	"Task: mute the lift thread\nSo far:\n- clicked \"Mute\" (Lift): \"Mute\" is now \"Unmute\"\nNow on: Threads\nHave the steps so far done the task? Answer yes or no.", "yes",
)

const (
	// clear is the odds from which a direct question outweighs the brief, and leaningNo those down to which a model is only unsure.
	clear, leaningNo = 4, -0.5
	// surelyMore is the odds, of a task wanting only to look, under which it wants a change too.
	surelyMore = -3.5
	// coverWeight is for how far the share of an outcome's words that the steps have met is over the usual.
	coverWeight, usualCover = 5, 0.55
	// unusedCost is for a name of the task that no step has met, and noticeCost for a change that only a notice shows.
	unusedCost, noticeCost = 4, 1
	// strayedCost is the least odds on which a run that has lost its way is done. slightDoubt is the most that code makes up for, and faintDoubt that of a run's own steps.
	strayedCost, slightDoubt, faintDoubt = 1.5, 3, 1.5
)

func outcome(ctx context.Context, s *scene.Scene, part brief.Part, claim Claim) (string, error) {
	lack := lacks(s, part.Kind, claim)
	if lack != "" {
		if meant, err := s.Brief.Confirms(ctx, s.Model, part); meant || err != nil {
			return lack, err
		}
	} else if part.Kind == brief.Export || part.Kind == brief.Watch {
		return "", nil
	}
	belief, question, what := claim.Belief, s.Story(), "the task"
	stepped := len(s.Notes.Deeds) > 0 && slices.Contains([]brief.Kind{brief.Change, brief.Write, brief.Go}, part.Kind)
	if (part.Kind.Changes() || stepped && len(s.Notes.Changes()) > 0) && lack == "" {
		belief += cover(s, overlap.Of(part.Words))
	}
	if s.Strayed && (!part.Kind.Tells() || !claim.Taken && !claim.Checked) {
		belief = min(belief, -strayedCost)
	}
	if lines := evidence(s); len(lines) > 0 && len(s.Shown) == 0 {
		question += "It shows:\n" + ask.Bullets(lines)
	}
	if left := undeleted(s, part); left != nil {
		belief, question = min(belief, 0)-unusedCost, question+"It still has: "+left.Named()+"\n"
	}
	if claim.Answer != "" {
		question += "The answer for the user: " + ask.Passage(claim.Answer, 6*ask.LineSize) + "\n"
	}
	if claim.Record != "" {
		question += "It is from the record: " + ask.Line(claim.Record) + "\n"
	}
	if part.Words != s.Brief.Task {
		what = "the part " + ask.Quote(ask.Fit(part.Words, 3*ask.LineSize))
	}
	last, why := "Is "+what+" done now?", "the page does not show that "+what+" is done. Do it, or go to where it shows"
	if part.Kind.Tells() && claim.Answer != "" {
		last = "Does that give what " + what + " asks for? To say that the page does not tell is no answer."
		why = `that does not give what is asked. Look further, or say "not found"`
	} else if stepped {
		last, belief = "Have the steps so far done "+what+"?", min(belief, faintDoubt) // A small model tells right from wrong steps better than a done from an undone task.
	}
	odds, err := s.Model.Odds(ctx, question+last+" Answer yes or no.")
	// Code can make up for a model's slight doubt, and never for a plain no. Nor can it overrule a plain yes.
	if odds+min(max(belief, 1-ask.Sure), slightDoubt) <= 0 || err != nil {
		return why, err
	}
	// A small model briefs "do this and that" as one outcome, and gives it a faint yes when only this is done.
	if tail := s.Brief.Tail(); tail != "" && stepped && odds < clear {
		if odds, err = s.Model.Odds(ctx, question+"Has any step done its last part, "+ask.Quote(tail)+"? Answer yes or no."); odds < leaningNo || err != nil {
			return "no step has done the part " + ask.Quote(tail), err
		}
	}
	return "", nil
}

// cover weighs how much of an outcome's words and names the steps have met.
func cover(s *scene.Scene, words *overlap.Gist) float64 {
	belief, met := coverWeight*(s.Notes.Share(words)-usualCover), s.Notes.Met(words)|words.In(s.Outline.Name()).Loose
	if slices.ContainsFunc(s.Brief.Names, func(name string) bool {
		want := words.In(name).Exact
		return 2*(want&met).Len() < want.Len()
	}) {
		belief -= unusedCost
	}
	if OnlyNoticed(s) {
		belief -= noticeCost
	}
	return belief
}

// overlooked asks about a change or an answer that the run lacks, and that the brief may have missed.
func overlooked(ctx context.Context, s *scene.Scene, claim Claim) (string, error) {
	if lacks(s, brief.Change, claim) == "" {
		return "", nil
	}
	for _, kind := range []brief.Kind{brief.Change, brief.Tell} {
		if lack := lacks(s, kind, claim); lack != "" && !s.Brief.Has(kind) && !claim.Watch {
			odds, err := s.Brief.Asks(ctx, s.Model, brief.Part{Kind: kind}.Wish())
			if odds > clear || err != nil {
				return lack, err
			}
			// A model that is sure of its no needs no second question, and nor does a task that is itself a question.
			if kind == brief.Change && odds > -ask.Sure && !strings.Contains(s.Brief.Task, "?") {
				if odds, err = s.Brief.OnlyLooks(ctx, s.Model); err != nil {
					return lack, err
				} else if odds >= surelyMore {
					continue
				}
				if asks, err := s.Brief.IsQuestion(ctx, s.Model); !asks {
					return lack, err
				}
			}
		}
	}
	return "", nil
}
