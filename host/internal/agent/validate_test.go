package agent

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/protocol"
)

func TestValidateGestures(t *testing.T) {
	for want, action := range map[string]protocol.Action{
		"needs a value":                  {Verb: protocol.VerbDrag, ID: 1},
		"does not take that value":       {Verb: protocol.VerbClick, ID: 1, Value: "double:x"},
		"cannot replace":                 {Verb: protocol.VerbClick, ID: 1, Replace: "a"},
		"cannot both append and replace": {Verb: protocol.VerbType, ID: 1, Replace: "a", Append: true},
	} {
		assert.ErrorContains(t, Validate(action), want)
	}
	assert.NoError(t, Validate(protocol.Action{Verb: protocol.VerbClick, ID: 1, Value: protocol.ClickRight}))
	assert.NoError(t, Validate(protocol.Action{Verb: protocol.VerbType, ID: 1, Replace: "a passage to delete"}))
}
