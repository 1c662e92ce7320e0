package cli

import (
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"passo/host/internal/transport"
	"passo/protocol"
)

// follow starts a run with a call to the host, shows it, and puts its questions
// to the user. An interrupt stops it. The error is nil only if the run is done.
func follow(cmd *cobra.Command, method string, params any, out *progress) (protocol.Run, error) {
	run, err := watch(cmd, method, params, out)
	if err != nil {
		run.Status, run.Error = protocol.StatusFailed, protocol.AsError(err)
	}
	out.finish(run)
	switch {
	case run.Status == protocol.StatusDone:
		return run, nil
	case run.Error != nil:
		return run, run.Error
	}
	return run, protocol.Errorf(protocol.CodeNotDone, "", "The run was stopped")
}

func watch(cmd *cobra.Command, method string, params any, out *progress) (run protocol.Run, err error) {
	// Each update holds the whole run, so only the newest matters.
	updates := make(chan protocol.Run, 1)
	host, err := connect(cmd, transport.Methods{
		protocol.MethodRunUpdate: transport.Typed(func(_ context.Context, _ *transport.Peer, update protocol.Run) (transport.None, error) {
			select {
			case <-updates:
			default:
			}
			updates <- update
			return nil, nil
		}),
	})
	if err != nil {
		return run, err
	}
	defer host.Close()
	if err := host.Call(cmd.Context(), method, params, &run); err != nil {
		return run, err
	}
	ctx := context.WithoutCancel(cmd.Context())
	interrupted := cmd.Context().Done()
	questions := questioner{host: host}
	defer questions.show(ctx, protocol.Run{})
	for run.Status.Live() {
		select {
		case run = <-updates:
			out.show(run)
			questions.show(ctx, run)
		case <-interrupted:
			interrupted = nil
			_ = host.Call(ctx, protocol.MethodRunStop, protocol.RunRef{Run: run.ID}, nil) // A lost link shows below.
		case <-host.Done():
			if len(updates) == 0 {
				return run, transport.ErrLost
			}
		}
	}
	return run, nil
}

// A questioner keeps a run's open question on the terminal. The panel may answer first.
type questioner struct {
	host     *transport.Peer
	id       string
	withdraw context.CancelFunc
}

func (q *questioner) show(ctx context.Context, run protocol.Run) {
	if run.Question != nil && run.Question.ID == q.id {
		return
	}
	if q.withdraw != nil {
		q.withdraw()
	}
	if run.Question == nil {
		return
	}
	q.id = run.Question.ID
	ctx, q.withdraw = context.WithCancel(ctx)
	go func() {
		if reply, err := ask(ctx, *run.Question); err == nil {
			reply.Run = run.ID
			_ = q.host.Call(ctx, protocol.MethodRunReply, reply, nil) // It fails if the panel was quicker.
		}
	}()
}

// progress prints each step of a run once, when it is over.
type progress struct {
	asJSON bool
	shown  int
}

// stepLine and lastLine are the output of --json. Their fields are a promise to scripts.
type stepLine struct {
	Step    int              `json:"step"`
	Intent  string           `json:"intent"`
	Action  protocol.Action  `json:"action"`
	Target  *protocol.Target `json:"target,omitempty"`
	Overlay bool             `json:"overlay"`
	Effect  string           `json:"effect"`
	Calls   int              `json:"calls"`
	Tokens  int              `json:"tokens"`
	Seconds float64          `json:"seconds"`
}

type lastLine struct {
	Run     string          `json:"run"`
	Status  protocol.Status `json:"status"`
	Answer  string          `json:"answer"`
	Error   *protocol.Error `json:"error,omitempty"`
	Steps   int             `json:"steps"`
	Calls   int             `json:"calls"`
	Tokens  int             `json:"tokens"`
	Seconds float64         `json:"seconds"`
}

func (p *progress) show(run protocol.Run) {
	for ; p.shown < len(run.Steps) && run.Steps[p.shown].Effect != ""; p.shown++ {
		step := run.Steps[p.shown]
		if p.asJSON {
			_ = printJSON(stepLine{
				Step: p.shown + 1, Intent: step.Intent, Action: step.Action, Target: step.Target, Overlay: step.Overlay,
				Effect: step.Effect, Calls: step.Usage.Calls, Tokens: step.Usage.Tokens, Seconds: rounded(step.Seconds),
			})
			continue
		}
		fmt.Printf("%d. %s\n", p.shown+1, describe(step.Action, step.Target))
		if step.Intent != "" {
			fmt.Printf("   why: %s\n", line(step.Intent))
		}
		cost := "no model call"
		if step.Usage.Calls > 0 {
			cost = fmt.Sprintf("%d tokens, %.1f s", step.Usage.Tokens, step.Seconds)
		}
		fmt.Printf("   → %s (%s)\n", line(step.Effect), cost)
	}
}

func (p *progress) finish(run protocol.Run) {
	if p.asJSON {
		_ = printJSON(lastLine{
			Run: run.ID, Status: run.Status, Answer: run.Answer, Error: run.Error,
			Steps: len(run.Steps), Calls: run.Usage.Calls, Tokens: run.Usage.Tokens, Seconds: rounded(run.Seconds),
		})
		return
	}
	if run.Answer != "" {
		fmt.Println(plain(run.Answer))
	}
	if len(run.Steps) > 0 || run.Usage.Calls > 0 {
		fmt.Printf("%s: %d steps, %d model calls, %d tokens, %.1f s (run %s)\n",
			run.Status, len(run.Steps), run.Usage.Calls, run.Usage.Tokens, run.Seconds, run.ID)
	}
}

func rounded(seconds float64) float64 { return math.Round(seconds*100) / 100 }
