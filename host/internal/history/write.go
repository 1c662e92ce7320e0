package history

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"passo/protocol"
)

// A mark says how much of a run is stored.
type mark struct {
	// steps counts them all, and settled those that will not change again.
	steps, settled int
	usage          protocol.Usage
}

// Put stores a run as it is now. It returns once a kill could no longer lose it.
func (s *Store) Put(run protocol.Run) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := mark{steps: len(run.Steps), settled: len(run.Steps), usage: run.Usage}
	if open := slices.IndexFunc(run.Steps, func(step protocol.Step) bool { return step.Effect == "" }); open >= 0 {
		now.settled = open
	}
	before, known := s.written[run.ID]
	if known && before == now && run.Status.Live() {
		return nil
	}
	var owner *string
	if run.Status.Live() {
		if err := s.own(); err != nil {
			return s.explain(err)
		}
		owner = new(filepath.Base(s.owner.Path()))
	}
	if err := s.transact(func(tx *sql.Tx) error { return put(tx, run, owner, before.settled) }); err != nil {
		return s.explain(err)
	}
	if s.written[run.ID] = now; owner == nil {
		delete(s.written, run.ID)
	}
	return nil
}

// Unkept words a failure to store a run for the person who watches it, and is empty for nil.
func Unkept(err error) string {
	if err == nil {
		return ""
	}
	return "History is not being kept. " + err.Error()
}

// put writes a run, and its steps from a position on.
func put(tx *sql.Tx, run protocol.Run, owner *string, from int) error {
	steps := run.Steps
	run.Steps, run.Phase, run.Question = nil, "", nil
	started, err := time.Parse(time.RFC3339, run.Started)
	if err != nil {
		return err
	}
	body, _ := json.Marshal(run)
	if _, err := tx.Exec(`INSERT INTO runs VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET owner = excluded.owner, body = excluded.body`,
		run.ID, started.Unix(), owner, string(body)); err != nil {
		return err
	}
	for at := from; at < len(steps); at++ {
		body, _ := json.Marshal(steps[at])
		if _, err := tx.Exec("INSERT OR REPLACE INTO steps VALUES (?, ?, ?)", run.ID, at, string(body)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) locks() string { return s.home.Path("history.locks") }

func (s *Store) own() error {
	if s.owner != nil {
		return nil
	}
	owner := flock.New(filepath.Join(s.locks(), rand.Text()))
	if err := owner.Lock(); err != nil {
		return err
	}
	s.owner = owner
	return nil
}

// endOrphans ends the runs whose host has died.
func (s *Store) endOrphans() error {
	live, err := query(s.db, "SELECT id, owner FROM runs WHERE owner IS NOT NULL", func(rows *sql.Rows) (run struct{ id, owner string }, err error) {
		err = rows.Scan(&run.id, &run.owner)
		return run, err
	})
	for _, run := range live {
		// A shared lock lets two readers see the same death.
		lock := flock.New(filepath.Join(s.locks(), filepath.Base(run.owner)))
		if free, _ := lock.TryRLock(); free {
			err = errors.Join(err, s.transact(func(tx *sql.Tx) error { return interrupt(tx, run.id) }), lock.Close())
			_ = os.Remove(lock.Path())
		}
	}
	return err
}

func interrupt(tx *sql.Tx, id string) error {
	run, err := get(tx, id)
	if err != nil || !run.Status.Live() {
		return nil // It ended, or was deleted, a moment ago.
	}
	run.Status = protocol.StatusFailed
	run.Error = protocol.Errorf(protocol.CodeUnknown, "See what the site shows before you try again", "Passo's host ended in the middle of the run")
	for i, step := range run.Steps {
		if step.Effect == "" {
			run.Steps[i].Result, run.Steps[i].Effect = protocol.ResultUnknown, "outcome unknown"
		}
	}
	return put(tx, run, nil, 0)
}
