package agent

import (
	"cmp"
	"context"
	"slices"

	"passo/host/internal/policy"
	"passo/protocol"
)

// approve returns nil once an action may be taken. It notes in step what judging it found and cost.
func (a *Actor) approve(ctx context.Context, now protocol.Snapshot, action protocol.Action, step *protocol.Step) error {
	verdict := policy.Assess(now, action)
	if step.Unclear = verdict.Risk.IsUnclear(); a.Yes {
		return nil
	}
	origin := a.originOf(now, action)
	if verdict.Risk == policy.Harmless && len(verdict.Hints) == 0 && origin == "" && !a.Rules.AskAlways {
		return nil
	}
	// Neither the models nor the list of approvals get a secret that the page repeats.
	clean := a.secrets().ScrubPage(now)
	row, found := policy.Subject(clean, action)
	var standing []protocol.Approval
	if origin == "" && !a.Rules.AskAlways {
		if a.Rules.Home != "" {
			standing = policy.ApprovalsFor(clean, action)
		}
		given, err := a.approvedBefore(verdict.Risk, standing)
		if err != nil || given && !a.Rules.Meaning.Kind(ctx, row.Text).AlwaysAsks() {
			return err
		}
	}
	verdict.Story = a.secrets().Scrub(verdict.Story)
	for _, texts := range [][]string{verdict.Names, verdict.Hints} {
		for i := range texts {
			texts[i] = a.secrets().Scrub(texts[i])
		}
	}
	var risk policy.Risk
	risk, step.Usage = a.Rules.Meaning.Weigh(ctx, verdict)
	if step.Unclear = risk.IsUnclear(); risk == policy.Harmless && origin == "" && !a.Rules.AskAlways {
		return nil
	}
	if found {
		_ = a.Browser.Outline(ctx, now.Document, protocol.Action{Verb: action.Verb, ID: row.ID}) // Only for the user's eyes.
	}
	question := a.about(now, action)
	question.Kind, question.Text = protocol.QuestionApprove, policy.Warning(clean, action, risk, origin)
	if len(standing) > 0 && !risk.AlwaysAsks() {
		question.Standing = &standing[0]
	}
	reply, err := a.ask(ctx, question)
	if err == nil && reply.Always && question.Standing != nil {
		_, err = policy.SetApproval(a.Rules.Home, standing[0], true)
	}
	return err
}

// approvedBefore reports whether the user has answered for a step already: in its routine, for all its records, or for its control.
func (a *Actor) approvedBefore(risk policy.Risk, standing []protocol.Approval) (bool, error) {
	// A step that only meaning could hold back is no worse than an unproven one.
	if risk = cmp.Or(risk, policy.Unproven); risk.IsUnclear() && a.Voucher != nil && a.Voucher.Vouches(risk) || a.Covered && !risk.AlwaysAsks() {
		return true, nil
	}
	if len(standing) == 0 {
		return false, nil
	}
	approvals, err := policy.Approvals(a.Rules.Home)
	return slices.ContainsFunc(standing, func(one protocol.Approval) bool { return slices.Contains(approvals, one) }), err
}
