// Package e2e tests the product whole: real Chromium, the real extension and the host.
package e2e

import (
	"testing"

	"passo/host/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
