package history

import (
	"cmp"
	"database/sql"
	"encoding/json"

	"passo/protocol"
)

// List returns runs, newest first.
func (s *Store) List(page protocol.HistoryPage) ([]protocol.Summary, error) {
	if err := s.endOrphans(); err != nil {
		return nil, s.explain(err)
	}
	const newest = `SELECT json_remove(body, '$.data'), (SELECT count(*) FROM steps WHERE run = id)
		FROM runs ORDER BY started DESC, rowid DESC LIMIT ? OFFSET ?`
	list, err := query(s.db, newest, func(rows *sql.Rows) (summary protocol.Summary, err error) {
		var body []byte
		if err := rows.Scan(&body, &summary.Steps); err != nil {
			return summary, err
		}
		err = json.Unmarshal(body, &summary)
		return summary, err
	}, cmp.Or(page.Limit, -1), page.Offset)
	return list, s.explain(err)
}

// Get returns a run with its steps.
func (s *Store) Get(id string) (protocol.Run, error) {
	if err := s.endOrphans(); err != nil {
		return protocol.Run{}, s.explain(err)
	}
	run, err := get(s.db, id)
	return run, s.explain(err)
}

// A source is a database or a transaction.
type source interface {
	Query(statement string, args ...any) (*sql.Rows, error)
}

func get(from source, id string) (run protocol.Run, err error) {
	runs, err := query(from, "SELECT body FROM runs WHERE id = ?", decode[protocol.Run], id)
	if err != nil {
		return run, err
	}
	if len(runs) == 0 {
		return run, protocol.Errorf(protocol.CodeUsage, "Take an id from `passo history`", "The history has no run %q", id)
	}
	run = runs[0]
	run.Steps, err = query(from, "SELECT body FROM steps WHERE run = ? ORDER BY position", decode[protocol.Step], id)
	return run, err
}

func decode[T any](rows *sql.Rows) (value T, err error) {
	var body []byte
	if err = rows.Scan(&body); err == nil {
		err = json.Unmarshal(body, &value)
	}
	return value, err
}

func query[T any](from source, statement string, scan func(*sql.Rows) (T, error), args ...any) ([]T, error) {
	rows, err := from.Query(statement, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}
