package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"

	"passo/host/internal/config"
	"passo/protocol"
)

const journalFormat = 1

// A journal is the path of a recording that is not saved yet, from which the next host
// takes it up. It holds JSON Lines: a journalHead, then one journalEntry for each event.
type journal string

type journalHead struct {
	Version int          `json:"version"`
	Start   protocol.Tab `json:"start"`
}

// A journalEntry has one of its fields.
type journalEntry struct {
	Gesture *protocol.Gesture  `json:"gesture,omitempty"`
	Left    *protocol.Snapshot `json:"left,omitempty"`
}

func (j journal) begin(start protocol.Tab) error {
	line, err := json.Marshal(journalHead{Version: journalFormat, Start: start})
	if err != nil {
		return err
	}
	return config.WriteFile(string(j), line)
}

// add starts a new line first, so that one which a crash cut short spoils no other.
func (j journal) add(entry journalEntry) error {
	line, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(string(j), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(append([]byte{'\n'}, line...))
	return errors.Join(err, file.Close())
}

// read returns a nil start if there is no journal.
func (j journal) read() (start *protocol.Tab, entries []journalEntry, err error) {
	data, err := os.ReadFile(string(j))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	first, rest, _ := bytes.Cut(data, []byte{'\n'})
	var head journalHead
	if err != nil || json.Unmarshal(first, &head) != nil || head.Version != journalFormat {
		return nil, nil, protocol.Errorf(protocol.CodeUsage, "Delete it, or save it with the Passo that made it", "Cannot read the unsaved recording %s", j)
	}
	for line := range bytes.Lines(rest) {
		var entry journalEntry
		if json.Unmarshal(line, &entry) == nil {
			entries = append(entries, entry)
		}
	}
	return &head.Start, entries, nil
}

func (j journal) remove() error {
	if err := os.Remove(string(j)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
