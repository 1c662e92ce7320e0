// Package schedule keeps the times at which one browser profile runs routines.
package schedule

import (
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"passo/host/internal/config"
	"passo/protocol"
)

const format = 1

type file struct {
	Routines map[string]entry `json:"routines"`
}

type entry struct {
	Cron   string            `json:"cron"`
	Values map[string]string `json:"values,omitempty"`
	// Since is when the schedule was set or last came due.
	Since time.Time `json:"since"`
}

// next returns the zero time for a schedule that never comes due.
func (b *Book) next(e entry) time.Time {
	times, err := parse(e.Cron)
	if err != nil {
		return time.Time{}
	}
	return after(times, e.Since, b.zone())
}

// A Book holds one profile's schedules.
type Book struct {
	store config.Store[file]
	zone  func() *time.Location
}

// Open returns a profile's Book.
func Open(home config.Home, profile string) *Book {
	store := config.Store[file]{Path: home.Path("schedules", profile+".json"), Format: format, Remedy: "Delete it and set the schedules again"}
	return &Book{store: store, zone: systemZone}
}

// Set gives a routine its schedule from now on, or takes it away.
func (b *Book) Set(wanted protocol.Schedule, now time.Time) error {
	set := entry{Cron: strings.Join(strings.Fields(wanted.Cron), " "), Values: wanted.Values, Since: now}
	if set.Cron != "" {
		const remedy = `Give minute, hour, day, month and weekday, as in "30 9 * * mon-fri"`
		if _, err := parse(set.Cron); err != nil {
			return protocol.Errorf(protocol.CodeUsage, remedy, "%q is no schedule: %v", set.Cron, err)
		}
		if b.next(set).IsZero() {
			return protocol.Errorf(protocol.CodeUsage, remedy, "%q never comes", set.Cron)
		}
	}
	_, err := b.store.Change(func(content *file) error {
		all := map[string]entry{}
		maps.Copy(all, content.Routines)
		if all[wanted.Name] = set; set.Cron == "" {
			delete(all, wanted.Name)
		}
		content.Routines = all
		return nil
	})
	return err
}

// Forget takes a routine's schedule away in every profile.
func Forget(home config.Home, name string) (err error) {
	files, _ := os.ReadDir(home.Path("schedules")) // There is no folder before the first schedule.
	for _, file := range files {
		if profile, isBook := strings.CutSuffix(file.Name(), ".json"); isBook {
			err = errors.Join(err, Open(home, profile).Set(protocol.Schedule{Name: name}, time.Time{}))
		}
	}
	return err
}

// Describe adds its schedule to a routine, if it has one.
func (b *Book) Describe(routine protocol.Routine) protocol.Routine {
	content, _ := b.store.Load() // Set and Take report a damaged file.
	if set, found := content.Routines[routine.Name]; found {
		routine.Cron, routine.Values, routine.Next = set.Cron, set.Values, b.next(set).Format(time.RFC3339)
	}
	return routine
}

// due names the first routine whose time has come, or none.
func (b *Book) due(content file, now time.Time) string {
	for _, name := range slices.Sorted(maps.Keys(content.Routines)) {
		if next := b.next(content.Routines[name]); !next.IsZero() && !next.After(now) {
			return name
		}
	}
	return ""
}

// Take returns a routine whose time has come, if there is one, and notes that
// before it runs. However many of its times were missed, it comes once.
func (b *Book) Take(now time.Time) (due protocol.Schedule, found bool, err error) {
	// Most calls find nothing, and so need neither the lock nor a write.
	if content, err := b.store.Load(); err != nil || b.due(content, now) == "" {
		return due, false, err
	}
	_, err = b.store.Change(func(content *file) error {
		if name := b.due(*content, now); name != "" {
			set := content.Routines[name]
			set.Since = now
			content.Routines[name], due = set, protocol.Schedule{Name: name, Cron: set.Cron, Values: set.Values}
		}
		return nil
	})
	return due, err == nil && due.Name != "", err
}
