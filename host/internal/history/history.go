// Package history keeps every run, as it goes, in a SQLite database that any
// number of processes may share.
package history

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"passo/host/internal/config"
	"passo/protocol"
)

// format is the schema's version, kept as SQLite's user_version.
const format = 1

// A body is the JSON of a protocol.Run without its steps, or of a protocol.Step.
// A run's owner names the lock that its host holds, and is null once it is over.
const schema = `
CREATE TABLE runs (
	id      TEXT PRIMARY KEY,
	started INTEGER NOT NULL,
	owner   TEXT,
	body    TEXT NOT NULL
);
CREATE INDEX runs_by_start ON runs (started);
CREATE INDEX live_runs ON runs (owner) WHERE owner IS NOT NULL;
CREATE TABLE steps (
	run      TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
	position INTEGER NOT NULL,
	body     TEXT NOT NULL,
	PRIMARY KEY (run, position)
);`

// A Store is the history of one home. It is safe for concurrent use.
type Store struct {
	db   *sql.DB
	home config.Home

	mu sync.Mutex
	// owner is held from the first write on. The system frees it if this process dies.
	owner *flock.Flock
	// written is how far each live run of this Store has been stored.
	written map[string]mark
}

// Open opens the history, creating it if need be, and deletes the runs that
// began more than days ago. With 0 days it keeps them all.
func Open(home config.Home, days int) (*Store, error) {
	s := &Store{home: home, written: map[string]mark{}}
	if err := s.open(); err != nil {
		_ = s.Close()
		return nil, s.explain(err)
	}
	if err := s.Prune(days); err != nil {
		_ = s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Store) path() string { return s.home.Path("history.db") }

func (s *Store) open() error {
	if err := os.MkdirAll(s.locks(), 0o700); err != nil {
		return err
	}
	// SQLite does not wait for a lock while it changes its journal mode.
	opening := flock.New(filepath.Join(s.locks(), "opening"))
	if err := opening.Lock(); err != nil {
		return err
	}
	defer opening.Close()
	// SQLite would make the file readable by all. Closing a file drops a
	// process's locks on it, so one that exists is not touched.
	if file, err := os.OpenFile(s.path(), os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close()
	}
	options := url.Values{"_txlock": {"immediate"}, "_pragma": {
		"busy_timeout(20000)", "journal_mode(wal)", "synchronous(normal)", "foreign_keys(on)", "secure_delete(on)",
	}}
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.path()), "/"), RawQuery: options.Encode()}
	var err error
	if s.db, err = sql.Open("sqlite", source.String()); err != nil {
		return err
	}
	s.db.SetMaxOpenConns(1)
	return s.transact(func(tx *sql.Tx) error {
		var found int
		if err := tx.QueryRow("PRAGMA user_version").Scan(&found); err != nil || found == format {
			return err
		}
		if found > format {
			return protocol.Errorf(protocol.CodeUsage, "Upgrade Passo", "%s is in format %d, and this Passo knows only %d", s.path(), found, format)
		}
		_, err := tx.Exec(fmt.Sprintf("%s PRAGMA user_version = %d", schema, format))
		return err
	})
}

// Close closes the database. Runs that are still live count as interrupted.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	if s.db != nil {
		err = s.db.Close()
	}
	if s.owner != nil {
		err = errors.Join(err, s.owner.Close(), os.Remove(s.owner.Path()))
		s.owner = nil
	}
	return err
}

// Delete removes a run that is over.
func (s *Store) Delete(id string) error {
	run, err := s.Get(id)
	if err != nil {
		return err
	}
	if run.Status.Live() {
		return protocol.Errorf(protocol.CodeBusy, "Stop it first", "Run %s is still going", id)
	}
	return s.erase("id = ?", id)
}

// Clear removes every run that is over.
func (s *Store) Clear() error { return s.erase("true") }

// Prune removes the runs that began more than days ago, unless days is 0.
func (s *Store) Prune(days int) error {
	if days == 0 {
		return nil
	}
	return s.erase("started < ?", time.Now().AddDate(0, 0, -days).Unix())
}

func (s *Store) erase(condition string, args ...any) error {
	if err := s.endOrphans(); err != nil {
		return s.explain(err)
	}
	result, err := s.db.Exec("DELETE FROM runs WHERE owner IS NULL AND "+condition, args...)
	if err != nil {
		return s.explain(err)
	}
	if gone, _ := result.RowsAffected(); gone > 0 {
		// The log would otherwise keep the deleted text.
		_, err = s.db.Exec("PRAGMA wal_checkpoint(truncate)")
	}
	return s.explain(err)
}

func (s *Store) transact(work func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback()
		return err
	}
	return tx.Commit()
}

func (s *Store) explain(err error) error {
	if _, known := errors.AsType[*protocol.Error](err); known || err == nil {
		return err
	}
	return protocol.Errorf(protocol.CodeInternal, "Check the disk's free space, or move the file away to start a new history",
		"Cannot use the history in %s: %v", s.path(), err)
}
