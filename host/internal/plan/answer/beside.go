package answer

import (
	"cmp"
	"context"
	"fmt"

	"passo/host/internal/model/ask"
	"passo/host/internal/plan/scene"
	"passo/host/internal/plan/view"
)

// Beside words the texts that are no rows of the page: the tabs that the user has pointed at, and a
// document such as a PDF. One that does not fit its tokens is shown by its best lines, each with its
// neighbours, since a value often stands on the line below its label.
func Beside(ctx context.Context, s *scene.Scene, tokens int) (lines []string, err error) {
	sources, err := documents(ctx, s, len(s.Outline.Items) == 0 && s.Restricted == nil)
	for i, source := range sources {
		kind := map[bool]string{true: "The document ", false: "The user's other tab "}[i < len(sources)-len(s.Tabs)]
		lines = append(lines, kind+ask.Quote(ask.Name(cmp.Or(source.Title, s.Page.Title)))+" says:")
		var texts []string
		for _, p := range InText(source) {
			texts = append(texts, p.Text)
		}
		room, shown := int(view.TokenSize*float64(tokens))/len(sources), map[int]bool{}
		for _, at := range view.ByFit(ctx, s, s.Words.String(), texts) {
			for _, near := range []int{at, at + 1, at - 1, at + 2} {
				if near >= 0 && near < len(texts) && !shown[near] && room > 0 {
					shown[near], room = true, room-len(texts[near])
				}
			}
		}
		for at, text := range texts {
			if shown[at] {
				lines = append(lines, "> "+text)
			}
		}
		if left := len(texts) - len(shown); left > 0 {
			lines = append(lines, fmt.Sprintf("(%d more lines are left out; summarise reads them all)", left))
		}
	}
	return lines, err
}
