package check

// This file holds a change back until the task's condition is known to hold.

import (
	"context"
	"slices"
	"strings"

	"passo/host/internal/model/ask"
	"passo/host/internal/plan/answer"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/scene"
)

const shownPassages = 6

func (c *Check) condition(ctx context.Context, s *scene.Scene) (why string, err error) {
	at := slices.IndexFunc(s.Brief.Parts, func(part brief.Part) bool { return part.Kind == brief.OnlyIf })
	if at < 0 || c.holds {
		return "", nil
	}
	part, question := s.Brief.Parts[at], s.Story()
	all, err := answer.InReach(ctx, s)
	if err != nil {
		return "", err
	}
	if len(s.Shown) == 0 {
		question += "It shows:\n" + ask.Bullets(answer.Best(ctx, s, s.Task, all, shownPassages))
	}
	var reply struct{ Because, Condition string }
	err = s.Model.For(ctx, &reply, question+"The task acts only if "+ask.Quote(part.Words)+". Quote what decides that, and say whether it is true.",
		ask.Shape{"because": ask.Text(ask.LineSize), "condition": ask.OneOf("true", "false", "not shown")})
	if c.holds = reply.Condition == "true"; c.holds || err != nil {
		return "", err
	}
	if meant, err := s.Brief.Confirms(ctx, s.Model, part); !meant || err != nil {
		c.holds = true
		return "", err
	}
	if reply.Condition == "false" {
		c.Unmet = strings.TrimRight(reply.Because, ". ")
		return "the task acts only if " + ask.Quote(part.Words) + ", which is false: " + c.Unmet, nil
	}
	return "the task acts only if " + ask.Quote(part.Words) + ", and no page has shown that yet", nil
}
