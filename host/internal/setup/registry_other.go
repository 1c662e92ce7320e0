//go:build !windows

package setup

import "errors"

func writeKey(string, string) error  { return errors.ErrUnsupported }
func readKey(string) (string, error) { return "", errors.ErrUnsupported }
func removeKey(string) error         { return errors.ErrUnsupported }
