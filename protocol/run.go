package protocol

// Methods about runs. The extension and the command line call them on the host.
const (
	MethodRunStart = "run.start" // Task → Run, as it starts
	MethodRunStop  = "run.stop"  // RunRef → nothing
	MethodRunReply = "run.reply" // Reply → nothing
	MethodRunPause = "run.pause" // Pause → nothing
	MethodRunHint  = "run.hint"  // Hint → nothing
	MethodRunList  = "run.list"  // nothing → []Run; this host's latest runs, oldest first
	MethodWarm     = "warm"      // nothing → nothing; loads the models
)

// MethodRunUpdate is the host's notification that a Run changed. It carries the
// whole run, so a listener that missed one loses nothing.
const MethodRunUpdate = "run.update"

// Task asks for a run.
type Task struct {
	Text string `json:"text"`
	// Tab is where to work. With 0, the host uses a working tab of its own.
	Tab int `json:"tab,omitempty"`
	// Here takes the tab that the user sees.
	Here bool `json:"here,omitempty"`
	// URL is opened first.
	URL string `json:"url,omitempty"`
	// Files are the absolute paths of the files that the run may upload.
	Files []string `json:"files,omitempty"`
	// Yes approves risky steps in advance.
	Yes bool `json:"yes,omitempty"`
	// Unattended ends the run at a Question instead of waiting for a Reply.
	Unattended bool `json:"unattended,omitempty"`
	// Delegated says that an assistant wrote the task, not the user. The sites that it names
	// are not thereby allowed, and its questions wait in the side panel for under a minute.
	Delegated bool `json:"delegated,omitempty"`
	// Follows is the id of a run that this task may refer to.
	Follows string `json:"follows,omitempty"`
	// Settings override the host's, by their names in the settings file.
	Settings map[string]string `json:"settings,omitempty"`
}

// Status is the state of a run.
type Status string

// A run is live in the first three states, and over in the others.
const (
	StatusRunning       Status = "running"
	StatusWaiting       Status = "waiting" // for a Reply to Run.Question
	StatusPaused        Status = "paused"
	StatusDone          Status = "done"
	StatusFailed        Status = "failed"
	StatusStopped       Status = "stopped"
	StatusNeedsApproval Status = "needs_approval"
	StatusNeedsInput    Status = "needs_input"
)

// Live reports whether the run can still take steps.
func (s Status) Live() bool {
	return s == StatusRunning || s == StatusWaiting || s == StatusPaused
}

// Phase is what a live run is busy with.
type Phase string

// The phases of a step, in order.
const (
	PhaseLooking  Phase = "looking"
	PhaseClearing Phase = "clearing"
	PhaseDeciding Phase = "deciding"
	PhaseActing   Phase = "acting"
)

// Run is one attempt at a task.
type Run struct {
	ID   string `json:"id"`
	Task string `json:"task"`
	Tab  int    `json:"tab"`
	// URL is the page on which the run began.
	URL string `json:"url,omitempty"`
	// Files are those that the run could upload.
	Files []string `json:"files,omitempty"`
	// Started is in RFC 3339.
	Started  string    `json:"started"`
	Status   Status    `json:"status"`
	Phase    Phase     `json:"phase,omitempty"`
	Steps    []Step    `json:"steps,omitempty"`
	Question *Question `json:"question,omitempty"`
	// Answer is the reply to a task that asks something.
	Answer string `json:"answer,omitempty"`
	// Evidence is the row of the last page that shows the task to be done.
	Evidence *Target `json:"evidence,omitempty"`
	// Data is the table that a task for a list collected.
	Data *Data `json:"data,omitempty"`
	// Routine names the routine that the run replays, and Scheduled says that a schedule started it.
	Routine   string `json:"routine,omitempty"`
	Scheduled bool   `json:"scheduled,omitempty"`
	// Repairs are the routine's steps that the model had to mend.
	Repairs []Repair `json:"repairs,omitempty"`
	// Error says why a run ended as anything but done or stopped.
	Error   *Error  `json:"error,omitempty"`
	Usage   Usage   `json:"usage"`
	Seconds float64 `json:"seconds"`
}

// Failure returns why a run that is over is not done, or nil if it is.
func (r Run) Failure() error {
	switch {
	case r.Status == StatusDone:
		return nil
	case r.Error != nil:
		return r.Error
	}
	return Errorf(CodeNotDone, "", "The run was stopped")
}

// Step is one action of a run, with its reason and its effect.
type Step struct {
	// Intent is what the planner wants, in its words.
	Intent string  `json:"intent,omitempty"`
	Action Action  `json:"action"`
	Target *Target `json:"target,omitempty"`
	// URL is the page on which the step was taken.
	URL string `json:"url,omitempty"`
	// Overlay is set on a step that code took to clear the way.
	Overlay bool `json:"overlay,omitempty"`
	// Table is what the planner read, and Shortlist what the executor chose from.
	Table     []string `json:"table,omitempty"`
	Shortlist []string `json:"shortlist,omitempty"`
	// Effect says what changed. It is empty until the step is over.
	Effect string `json:"effect,omitempty"`
	// Idle is set when the step failed or changed nothing.
	Idle    bool    `json:"idle,omitempty"`
	Usage   Usage   `json:"usage"`
	Seconds float64 `json:"seconds"`
}

// Target names an element as a person would, so it outlives the element's id.
type Target struct {
	Role       string `json:"role"`
	Text       string `json:"text"`
	NearbyText string `json:"nearby_text,omitempty"`
	// Checked, Invalid and Secret are the element's state when it was named.
	Checked bool `json:"checked,omitempty"`
	Invalid bool `json:"invalid,omitempty"`
	Secret  bool `json:"secret,omitempty"`
}

// Usage counts model calls, and tokens as the model server counts them.
type Usage struct {
	Calls int `json:"calls"`
	// Tokens is all that was read and written, cached or not.
	Tokens int `json:"tokens"`
}

// Plus returns the sum of two usages.
func (u Usage) Plus(v Usage) Usage {
	return Usage{Calls: u.Calls + v.Calls, Tokens: u.Tokens + v.Tokens}
}

// QuestionKind is what a run needs from the user.
type QuestionKind string

// The kinds of question.
const (
	QuestionApprove  QuestionKind = "approve"  // may this one action happen?
	QuestionSite     QuestionKind = "site"     // may the run use this site?
	QuestionValue    QuestionKind = "value"    // what goes in this field?
	QuestionHandOver QuestionKind = "handover" // do this part by hand, then say so
)

// Question is what a waiting run asks.
type Question struct {
	// ID is new for each question, so that a late Reply cannot answer another.
	ID   string       `json:"id"`
	Kind QuestionKind `json:"kind"`
	// Text says what is asked and why.
	Text   string  `json:"text"`
	Site   string  `json:"site,omitempty"`
	Action *Action `json:"action,omitempty"`
	Target *Target `json:"target,omitempty"`
	// Values are what the action would send, each as "field: value".
	Values []string `json:"values,omitempty"`
	// Secret is set when the value asked for should be masked as it is typed.
	Secret bool `json:"secret,omitempty"`
}

// Reply answers a Question.
type Reply struct {
	Run      string `json:"run"`
	Question string `json:"question"`
	// Yes approves, allows or goes on. Without it the run stops.
	Yes bool `json:"yes,omitempty"`
	// Always allows a site for later runs too.
	Always bool `json:"always,omitempty"`
	// Value answers a QuestionValue.
	Value string `json:"value,omitempty"`
}

// RunRef names a run.
type RunRef struct {
	Run string `json:"run"`
}

// Pause holds a run before its next action, or lets it go on.
type Pause struct {
	Run    string `json:"run"`
	Paused bool   `json:"paused"`
}

// Hint is advice from the user for the rest of a run.
type Hint struct {
	Run  string `json:"run"`
	Text string `json:"text"`
}
