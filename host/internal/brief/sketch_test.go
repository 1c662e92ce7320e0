package brief

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/host/internal/words"
)

func TestATasksWordsMendItsAim(t *testing.T) {
	for task, aims := range map[string][2]string{
		"put the late loans in a spreadsheet":    {"act", "export"},
		"delete the spreadsheet":                 {"act", "act"},
		"How many loans are late?":               {"question", "calculate"},
		"answer him with the opening hours":      {"question", "act"},
		"if fewer than 3 are left, order more":   {"calculate", "act"},
		"if I pay late, what is the fine?":       {"question", "question"},
		"quantas reservas estão em atraso hoje?": {"question", "calculate"},
	} {
		assert.Equal(t, aims[1], mend(aims[0], words.Read(task)), task)
	}
}
