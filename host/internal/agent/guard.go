package agent

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"passo/host/internal/config"
	"passo/host/internal/page"
	"passo/host/internal/policy"
	"passo/host/internal/policy/opinion"
	"passo/host/internal/text/address"
	"passo/protocol"
)

// Rules are what an Actor may do without asking.
type Rules struct {
	// Home holds the lists of sites. Without it they are empty.
	Home config.Home
	// Scope may be shared by Actors that work in one tab. It is a new one if nil.
	Scope *policy.Scope
	// Secrets may be shared with what reads a page's lists for the run. They are new ones if nil.
	Secrets *policy.Secrets
	// Meaning settles doubts. Without it they all ask.
	Meaning *opinion.Judge
	// AskAlways makes harmless steps wait for approval too.
	AskAlways bool
	// Delegated is set when a program wrote the task. It then has only the sites that Scope has already.
	Delegated bool
}

var errChanged = protocol.Errorf(protocol.CodeStale, "Look at the page again", "The page changed while the step waited for you, so it was not taken")

// lists reads the lists afresh, so that denying a site stops a run that is on it.
func (a *Actor) lists() (protocol.Sites, error) {
	if a.Rules.Home == "" {
		return protocol.Sites{}, nil
	}
	return policy.Lists(a.Rules.Home)
}

func (a *Actor) scope() *policy.Scope {
	if a.Rules.Scope == nil {
		a.Rules.Scope = new(policy.Scope)
	}
	return a.Rules.Scope
}

func (a *Actor) secrets() *policy.Secrets {
	if a.Rules.Secrets == nil {
		a.Rules.Secrets = new(policy.Secrets)
	}
	return a.Rules.Secrets
}

// permit asks the user whatever an action needs, and returns it as it is to be
// carried out, with the page as it is after any wait.
func (a *Actor) permit(ctx context.Context, now protocol.Snapshot, action protocol.Action, step *protocol.Step) (protocol.Action, protocol.Snapshot, error) {
	action, err := a.resolve(action)
	if err != nil {
		return action, now, err
	}
	row, _ := policy.Subject(now, action)
	secret, isSecret := a.secrets().Reveal(action.Value)
	isSecret = isSecret && action.Verb == protocol.VerbType && row.Secret != ""
	if !isSecret && row.Secret == "" && a.Task != "" && policy.HasPlaceholder(action.Value) {
		return action, now, protocol.Errorf(protocol.CodeRefused, "Type it by hand", "A secret may only be typed into a password, card or code field")
	}
	asked := a.questions
	for _, target := range policy.Touched(now, action) {
		// --yes was not given with this site in mind, so it sends no secret there.
		if err := a.admit(ctx, target, a.Yes && !isSecret, a.about(now, action)); err != nil {
			return action, now, err
		}
	}
	if hurdle := policy.HurdleIn(now, action, isSecret || a.wrote(action.Value)); hurdle != policy.NoHurdle {
		if err := a.handOver(ctx, now, hurdle); err != nil {
			return action, now, err
		}
		return action, now, errHandedOver
	}
	if err := a.approve(ctx, now, action, step); err != nil {
		return action, now, err
	}
	if a.questions != asked && action.Verb != protocol.VerbOpen && now.Document != "" {
		approved := policy.Fingerprint(now, action)
		if now, err = a.Browser.Look(ctx); err != nil {
			return action, now, err
		}
		if policy.Fingerprint(now, action) != approved {
			return action, now, errChanged
		}
	}
	if isSecret {
		action.Value = secret
	} else if action.Verb == protocol.VerbType && row.Secret == "password" && action.Value != "" {
		a.secrets().Keep(action.Value) // Nothing in the task marked it as a secret, but its field does.
	}
	return action, now, nil
}

// resolve checks an action's address or file.
func (a *Actor) resolve(action protocol.Action) (protocol.Action, error) {
	switch action.Verb {
	case protocol.VerbOpen:
		action.Value = a.secrets().Address(address.Complete(action.Value))
		if strings.Contains(action.Value, policy.Masked) {
			return action, protocol.Errorf(protocol.CodeRefused, "Give the whole address again", "The address held a password or a token, which Passo does not keep")
		}
		if address.Site(action.Value) == "" {
			return action, protocol.Errorf(protocol.CodeRefused, "Give an http or https address", "Passo cannot open %q", action.Value)
		}
	case protocol.VerbUpload:
		at := slices.Index(a.Files, action.Value)
		if at < 0 {
			at = slices.IndexFunc(a.Files, func(path string) bool { return filepath.Base(path) == action.Value })
		}
		if at < 0 {
			return action, protocol.Errorf(protocol.CodeRefused, "Offer it with --file", "%q is not among the files that you offered", action.Value)
		}
		action.Value = a.Files[at]
	}
	return action, nil
}

// wrote reports whether a value is in the user's own words. A single step is all theirs.
func (a *Actor) wrote(value string) bool {
	if a.Task == "" {
		return true
	}
	return len(value) > 2 && !policy.HasPlaceholder(value) && slices.ContainsFunc(append([]string{a.Task}, a.told...), func(said string) bool {
		return strings.Contains(said, value)
	})
}

// about is the part of a question that describes an action.
func (a *Actor) about(now protocol.Snapshot, action protocol.Action) protocol.Question {
	now = a.secrets().ScrubPage(now)
	question := policy.Describe(now, policy.Shown(now, action))
	question.Site, question.Action = address.Site(now.URL), new(policy.Shown(now, action))
	if row, found := policy.Subject(now, action); found {
		question.Target = TargetOf(row)
		if site := address.Site(row.Origin); site != "" {
			question.Site = site
		}
	}
	if onto, err := page.Onto(now, action); action.Verb == protocol.VerbDrag && err == nil {
		question.Action.Value = page.OntoName(now, action, onto)
	}
	if action.Verb == protocol.VerbOpen {
		question.Site = address.Site(action.Value)
	}
	return question
}

// admit returns nil once the task may use the site of an address.
func (a *Actor) admit(ctx context.Context, target string, yes bool, question protocol.Question) error {
	lists, err := a.lists()
	if err != nil {
		return err
	}
	if rule := a.scope().Rule(lists, target); rule != protocol.SiteAsk || yes {
		return policy.Denied(lists, target)
	}
	question.Kind, question.Site = protocol.QuestionSite, address.Site(target)
	question.Text = "The task wants to use " + question.Site + ", which you have not allowed"
	reply, err := a.ask(ctx, question)
	if err != nil {
		return err
	}
	a.scope().Add(target)
	if reply.Always && a.Rules.Home != "" {
		_, err = policy.SetRule(a.Rules.Home, protocol.SiteChange{Site: question.Site, Rule: protocol.SiteAllow})
	}
	return err
}

// errHandedOver ends a step that the user took in Passo's place.
var errHandedOver = protocol.Errorf(protocol.CodeRefused, "Look at the page again", "The user did this part by hand")

func (a *Actor) handOver(ctx context.Context, now protocol.Snapshot, hurdle policy.Hurdle) error {
	a.secrets().Entered()
	_, err := a.ask(ctx, protocol.Question{Kind: protocol.QuestionHandOver, Text: string(hurdle), Site: address.Site(now.URL)})
	return err
}

// ask returns the user's reply, or ErrStopped if they decline.
func (a *Actor) ask(ctx context.Context, question protocol.Question) (protocol.Reply, error) {
	a.questions++
	reply, err := a.Approver.Ask(ctx, question)
	if err == nil && !reply.Yes {
		err = ErrStopped
	}
	return reply, err
}

// hear takes in a task or a hint, and returns it with placeholders for its secrets.
func (a *Actor) hear(said string) string {
	hidden := a.secrets().Hide(said)
	if !slices.Contains(a.told, said) {
		a.told = append(a.told, said)
		a.allowNamed(hidden)
	}
	return hidden
}

func (a *Actor) allowNamed(said string) {
	if !a.Rules.Delegated {
		a.scope().Add(address.Named(said)...)
	}
}

// visible returns a page as a Decider may see it: without secrets or the frames of denied sites.
func (a *Actor) visible(now protocol.Snapshot) (protocol.Snapshot, error) {
	lists, err := a.lists()
	return a.secrets().ScrubPage(policy.WithoutDenied(lists, now)), err
}

// A cautious browser is the one that overlays are cleared with. Nobody is asked
// about those actions, so it refuses any that would pay, delete or leave for
// another site. It may use a frame of another site, where consent walls often are.
type cautious struct {
	actor *Actor
	now   protocol.Snapshot
}

func (c *cautious) Look(ctx context.Context) (now protocol.Snapshot, err error) {
	c.now, err = c.actor.Browser.Look(ctx)
	return c.now, err
}

func (c *cautious) Act(ctx context.Context, document string, action protocol.Action) (protocol.Outcome, error) {
	lists, err := c.actor.lists()
	if err != nil {
		return protocol.Outcome{}, err
	}
	row, _ := policy.Subject(c.now, action)
	barred := slices.ContainsFunc(policy.Touched(c.now, action), func(target string) bool {
		rule := c.actor.scope().Rule(lists, target)
		here := address.Site(target) == address.Site(row.Origin) || address.Site(target) == address.Site(c.now.URL) && c.actor.Yes
		return rule == protocol.SiteDeny || rule == protocol.SiteAsk && !here
	})
	// Consent walls speak of sharing and access throughout, so those words say nothing here.
	if risk := policy.Judge(c.now, action); barred || risk == policy.Pays || risk == policy.Deletes {
		return protocol.Outcome{}, protocol.Errorf(protocol.CodeRefused, "Close it by hand", "Closing the overlay that way needs approval")
	}
	return c.actor.Browser.Act(ctx, document, action)
}
