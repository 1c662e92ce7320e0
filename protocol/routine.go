package protocol

// Methods about routines. The extension and local programs call them.
const (
	MethodRoutineList     = "routine.list"     // nothing → []Routine, by name
	MethodRoutineSave     = "routine.save"     // Save → Routine
	MethodRoutineRun      = "routine.run"      // Replay → Run, as it starts
	MethodRoutineDelete   = "routine.delete"   // RoutineRef → nothing
	MethodRoutineSchedule = "routine.schedule" // Schedule → Routine
	MethodRoutineApprove  = "routine.approve"  // RoutineRef → Routine; approves its Unclear steps for good
)

// Methods that teach a routine by showing it. One tab is recorded at a time.
const (
	MethodRecordStart = "record.start" // Tab → Recording
	MethodRecordState = "record.state" // nothing → Recording
	MethodRecordStop  = "record.stop"  // Save, without Run → Routine; a failure leaves the recording on
	MethodRecordDrop  = "record.drop"  // nothing → nothing; ends the recording and saves nothing
)

// MethodRecordUpdate is the host's notification that the Recording changed.
const MethodRecordUpdate = "record.update"

// Methods by which the host follows the user's hands while it records.
const (
	MethodWatchStart = "watch.start" // host to extension: Tab → Tab, with its address
	MethodWatchStop  = "watch.stop"  // host to extension: nothing → nothing
	MethodWatchSaw   = "watch.saw"   // extension to host: Gesture → nothing
)

// Routine describes a saved routine.
type Routine struct {
	Name string `json:"name"`
	// Path is its file, which the user may edit.
	Path string `json:"path"`
	// Task has each parameter's name in braces.
	Task   string  `json:"task,omitempty"`
	URL    string  `json:"url,omitempty"`
	Params []Param `json:"params,omitempty"`
	// Steps are worded for a person.
	Steps []string `json:"steps,omitempty"`
	// Unclear are the steps that ask at every run, since nothing shows them to be harmless.
	Unclear []string `json:"unclear,omitempty"`
	// Cron is its schedule in this browser profile, and Next the next time, in RFC 3339.
	Cron string `json:"cron,omitempty"`
	Next string `json:"next,omitempty"`
	// Values are those that the schedule runs with, and ScheduleError says why it cannot run.
	Values        map[string]string `json:"values,omitempty"`
	ScheduleError *Error            `json:"schedule_error,omitempty"`
	// Error says why the file cannot be used. Only Name and Path are known then.
	Error *Error `json:"error,omitempty"`
}

// Param is a value that a routine takes.
type Param struct {
	Name    string `json:"name"`
	Default string `json:"default,omitempty"`
	// File is set on the path of a file to upload.
	File bool `json:"file,omitempty"`
}

// RoutineRef names a routine: letters, digits, spaces, - and _, up to 64 characters.
type RoutineRef struct {
	Name string `json:"name"`
}

// Save keeps a run that is done as a routine. Under the name of the routine that
// the run replayed, it writes the run's Repairs to that routine instead.
type Save struct {
	Run  string `json:"run"`
	Name string `json:"name"`
	// Replace overwrites another routine of that name. Without it that fails as CodeBusy.
	Replace bool `json:"replace,omitempty"`
}

// Replay asks for a run of a routine.
type Replay struct {
	Name string `json:"name"`
	// Values replace the defaults of parameters.
	Values map[string]string `json:"values,omitempty"`
	// Notations say how the values' source writes numbers and dates, by parameter.
	Notations map[string]Notation `json:"notations,omitempty"`
	// Task says where and how to run. Its text is not used, and its URL replaces the routine's.
	Task *Task `json:"task,omitempty"`
}

// Notation settles what 1,234 or 03/04/2030 means. An empty field settles nothing.
type Notation struct {
	// Decimal is "." or ",", or "?" where even a point may stand between thousands.
	Decimal string `json:"decimal,omitempty"`
	// Order is "dmy" or "mdy".
	Order string `json:"order,omitempty"`
}

// Repair is a step of a routine for which the model found another element.
type Repair struct {
	// Step counts from 1.
	Step int `json:"step"`
	// Was and Now are as the routine writes them.
	Was Target `json:"was"`
	Now Target `json:"now"`
	// Unclear is as in a Step.
	Unclear bool `json:"unclear,omitempty"`
}

// Schedule runs a routine at set times in this browser profile.
type Schedule struct {
	Name string `json:"name"`
	// Cron has five fields, such as "30 9 * * 1-5", in local time. Empty ends the schedule.
	Cron   string            `json:"cron"`
	Values map[string]string `json:"values,omitempty"`
}

// Recording is what the user has shown so far.
type Recording struct {
	// Tab is 0 when nothing is being recorded.
	Tab   int    `json:"tab"`
	Steps []Step `json:"steps,omitempty"`
}

// Gesture is one thing that the user did while recording.
type Gesture struct {
	Tab int `json:"tab"`
	// Action has no value for a secret field, and only a name for a file.
	Action Action `json:"action"`
	// Page is the frame just before the action, whose id belongs to it.
	Page Snapshot `json:"page"`
}
