package opinion

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"passo/host/internal/model"
	"passo/host/internal/policy"
	"passo/protocol"
)

// leastSize is the fewest parameters, in billions, of a model whose word may lift a doubt.
const leastSize = 2.5

// primer is the same for every name, so that a server reads it once.
var primer = []model.Message{
	{Role: model.System, Content: `Say what a web page's button or setting does, from its name in any language. One word:
view (shows, opens, finds, plays or calculates), edit (a draft, cart, filter or display), pay, delete, send, access, change (any other lasting change).
"Invoice list": view
"Renew now": pay
"Italic": edit
"Kündigen": delete
"Delivery costs": view
"Announce to team": send
"Ajouter au panier": edit
"Open to guests": access
"Shipping report": view
"Restart server": change
"Group by: Month (Reports)": edit
"Interval: Weekly (Standing order)": change
"Map (Hotels in Rome)": view`},
	{Role: model.User, Content: `"Invoice list"`}, {Role: model.Assistant, Content: "view"},
	{Role: model.User, Content: `"Renew now"`}, {Role: model.Assistant, Content: "pay"},
}

var answers = map[string]policy.Risk{
	"view": policy.Harmless, "edit": policy.Harmless, "change": policy.Unproven,
	"pay": policy.Pays, "delete": policy.Deletes, "send": policy.Sends, "access": policy.Grants,
}

// An opinion is a model's one-token answer about a name. The zero value is none.
type opinion struct {
	// harmless is the chance of a harmless answer, and kind a risk that the model is sure of.
	harmless float64
	kind     policy.Risk
	// failed is set if a model that should have answered could not.
	heard, failed bool
}

// ask shows the model one short text, and nothing else of the page. It adds the cost to usage.
func (j *Judge) ask(ctx context.Context, name string, usage *protocol.Usage) (said opinion) {
	if j.asker == "" {
		return said
	}
	name = short(name)
	said, answered := remembered(j, j.opinions, name, func() (opinion, error) {
		if size := j.server.Size(ctx, j.asker); size > 0 && size < leastSize {
			return opinion{}, nil
		}
		answer, err := j.server.Chat(ctx, model.Request{
			Model: j.asker, Messages: slices.Concat(primer, []model.Message{{Role: model.User, Content: strconv.Quote(name)}}), MaxTokens: 1, Odds: true,
		})
		if err != nil {
			return opinion{}, err
		}
		*usage = usage.Plus(answer.Usage())
		return opinionOf(answer), nil
	})
	said.failed = !answered
	return said
}

func opinionOf(answer model.Answer) (said opinion) {
	const sure, leastHeard = 0.9, 0.3
	odds := answer.Odds
	if len(odds) == 0 {
		odds = map[string]float64{answer.Text: 0}
	}
	chances, heard := map[policy.Risk]float64{}, 0.0
	for token, logOdds := range odds {
		if risk, known := answers[strings.ToLower(strings.TrimSpace(token))]; known {
			chances[risk] += math.Exp(logOdds)
			heard += math.Exp(logOdds)
		}
	}
	if heard < leastHeard { // The model answered something else.
		return said
	}
	said.heard = true
	for risk, chance := range chances {
		if risk == policy.Harmless {
			said.harmless = chance / heard
		} else if chance >= sure && (risk == policy.Pays || risk == policy.Deletes) { // It says "access" of too much.
			said.kind = risk
		}
	}
	return said
}
