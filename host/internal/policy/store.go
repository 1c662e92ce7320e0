package policy

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"go.yaml.in/yaml/v3"

	"passo/host/internal/config"
	"passo/protocol"
)

// load reads a YAML file of the user's rules, which may be missing or empty.
func load(path string, version int, into any) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var head struct{ Version int }
	if yaml.Unmarshal(data, &head) == nil && head.Version > version {
		return protocol.Errorf(protocol.CodeUsage, "Upgrade Passo", "%s is in format %d, and this Passo knows only %d", path, head.Version, version)
	}
	if err == nil {
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		err = decoder.Decode(into)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return damaged(path, err)
	}
	return nil
}

func damaged(path string, err error) error {
	return protocol.Errorf(protocol.CodeUsage, "Mend the file, or delete it to start afresh",
		"Cannot read %s: %s", path, strings.TrimSuffix(strings.Join(strings.Fields(err.Error()), " "), "."))
}

// rewrite replaces a file with what content returns. Each browser profile has a
// host, and all share the file, so content runs under a lock.
func rewrite(path string, content func() (any, error)) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	file, err := content()
	if err != nil {
		return err
	}
	data, err := yaml.Marshal(file)
	if err != nil {
		return err
	}
	return config.WriteFile(path, data)
}
