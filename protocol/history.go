package protocol

// Methods about past runs. The extension and local programs call them.
const (
	MethodHistoryList   = "history.list"   // HistoryPage → []Summary, newest first
	MethodHistoryGet    = "history.get"    // RunRef → Run
	MethodHistoryDelete = "history.delete" // RunRef → nothing; refuses a live run
	MethodHistoryClear  = "history.clear"  // nothing → nothing; deletes every run that is over
	MethodHistoryCSV    = "history.csv"    // RunRef → string; the run's Data as a spreadsheet reads it
)

// HistoryPage asks for a stretch of the history.
type HistoryPage struct {
	Offset int `json:"offset,omitempty"`
	// Limit is the most runs to return, or 0 for all.
	Limit int `json:"limit,omitempty"`
	// Search keeps the runs that have all of its words in their task, routine, answer or address,
	// whatever the case and accents.
	Search string `json:"search,omitempty"`
}

// Summary is a run without its steps. The fields are as in a Run.
type Summary struct {
	ID      string  `json:"id"`
	Task    string  `json:"task"`
	Routine string  `json:"routine,omitempty"`
	URL     string  `json:"url,omitempty"`
	Started string  `json:"started"`
	Status  Status  `json:"status"`
	Steps   int     `json:"steps"`
	Usage   Usage   `json:"usage"`
	Seconds float64 `json:"seconds"`
}
