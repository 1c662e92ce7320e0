package answer

// This file writes a text for a field from what the page says.

import (
	"context"
	"regexp"
	"strings"

	"passo/host/internal/ask"
	"passo/host/internal/scene"
)

const (
	draftPassages = 12
	draftTokens   = 200
)

// gap is a line with a place left for the writer to fill, as in "Best, [Your name]".
var gap = regexp.MustCompile(`(?m)^.{0,20}\[[^\]\n]*\].{0,3}$\n?`)

// Draft writes what a task wants in a field. It returns "" if the text has a number that nobody gave.
func Draft(ctx context.Context, s *scene.Scene, field string) (string, error) {
	var lines []string
	for _, p := range Best(ctx, s, s.Task, OnPage(s.Outline), draftPassages) {
		lines = append(lines, p.String())
	}
	read := s.Request() + "Page: " + ask.Name(s.Outline.Name()) + "\n" + ask.Bullets(lines)
	written, err := s.Model.Write(ctx, read+"Write the text for "+ask.Quote(field)+" as the user would: two or three sentences, in the task's language, "+
		"with the names and facts of the page. Give only that text.", draftTokens, nil)
	if written = strings.Trim(gap.ReplaceAllString(written, ""), " \n\""); err != nil || Unfounded(written, read) {
		return "", err
	}
	return written, nil
}
