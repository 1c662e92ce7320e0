package setup

import (
	"errors"

	"golang.org/x/sys/windows/registry"
)

func writeKey(path, value string) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, path, registry.SET_VALUE)
	if err != nil {
		return err
	}
	return errors.Join(key.SetStringValue("", value), key.Close())
}

func readKey(path string) (string, error) {
	key, err := registry.OpenKey(registry.CURRENT_USER, path, registry.QUERY_VALUE)
	if err != nil {
		return "", err
	}
	value, _, err := key.GetStringValue("")
	return value, errors.Join(err, key.Close())
}

func removeKey(path string) error { return registry.DeleteKey(registry.CURRENT_USER, path) }
