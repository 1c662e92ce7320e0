package protocol

// Methods about the host's models and settings. The extension calls them.
const (
	MethodStatus      = "status"       // nothing → Readiness
	MethodSettingsGet = "settings.get" // nothing → Readiness, without what only the model server knows
	MethodSettingsSet = "settings.set" // some or all of Settings → nothing; writes those that differ to the settings file
	MethodPullStart   = "pull.start"   // nothing → nothing, once it is over; downloads the missing models
	MethodPullStop    = "pull.stop"    // nothing → nothing
)

// MethodPullUpdate is the host's notification of a Pull's progress.
const MethodPullUpdate = "pull.update"

// Readiness says whether a task could run now, and what would mend it if not.
type Readiness struct {
	Settings Settings `json:"settings"`
	// Fixed names the settings that the host's environment or flags set, which the file cannot change.
	Fixed []string `json:"fixed,omitempty"`
	// Fault says why the model server cannot be used. Nothing is then known of its models.
	Fault *Error `json:"fault,omitempty"`
	// Remote is where page text goes, when that is not this machine.
	Remote string `json:"remote,omitempty"`
	// Crowded says that the two models did not stay loaded together, so the planner does the work of both.
	Crowded bool `json:"crowded,omitempty"`
	// Missing are the models in Settings that Ollama lacks, and Installed all that it has.
	Missing   []string `json:"missing,omitempty"`
	Installed []string `json:"installed,omitempty"`
	// Memory is this machine's, in bytes. It is 0 when it says nothing of the server's.
	Memory int64 `json:"memory,omitempty"`
	// Suggestions fit that memory, or the graphics card's. The best comes first.
	Suggestions []Suggestion `json:"suggestions,omitempty"`
}

// Settings are the settings that the panel offers, under their names in the settings file.
type Settings struct {
	Planner     string `json:"planner"`
	Executor    string `json:"executor"`
	Embedder    string `json:"embedder"`
	MaxSteps    int    `json:"max_steps"`
	HistoryDays int    `json:"history_days"`
	AskAlways   bool   `json:"ask_always"`
	Scout       bool   `json:"scout"`
	// View is auto, narrow or wide.
	View string `json:"view"`
}

// Suggestion is a model for each role.
type Suggestion struct {
	Planner  string `json:"planner"`
	Executor string `json:"executor"`
	// Size is about how many bytes they take to download.
	Size int64 `json:"size"`
}

// Pull is the state of a download.
type Pull struct {
	Model string `json:"model"`
	// Done and Total are bytes of this model. Total is 0 until it is known.
	Done  int64 `json:"done"`
	Total int64 `json:"total"`
	// Over is set in the last update, with Error if the download failed.
	Over  bool   `json:"over,omitempty"`
	Error *Error `json:"error,omitempty"`
}
