package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/protocol"
)

func TestPageTextCannotSteerTheTerminal(t *testing.T) {
	const hostile = "Pay\x1b[2K\r\u009b31m\u202e\nApprove? [y/N]"
	assert.Equal(t, "Pay[2K31m\nApprove? [y/N]", plain(hostile))
	assert.Equal(t, "Pay[2K31m Approve? [y/N]", line(hostile))
	assert.Regexp(t, `^[ -~]+$`, describe(protocol.Action{Verb: protocol.VerbType, Value: hostile}, &protocol.Target{Text: hostile, NearbyText: hostile}))
}
