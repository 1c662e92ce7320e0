package model

import (
	"regexp"
	"strconv"
	"strings"
)

// countInName finds "8b" in qwen3:8b and "135M" in SmolLM2-135M. Of qwen3:30b-a3b it finds the total.
var countInName = regexp.MustCompile(`(?i)(?:^|[^a-z0-9.])e?(?:(\d+)x)?(\d+(?:\.\d+)?)([bm])(?:$|[^a-z0-9])`)

// billionsIn reads a count of parameters from a model's name, or gives 0.
func billionsIn(name string) float64 {
	found := countInName.FindStringSubmatch(name)
	if found == nil {
		return 0
	}
	size, _ := strconv.ParseFloat(found[2], 64)
	if experts, err := strconv.ParseFloat(found[1], 64); err == nil {
		size *= experts
	}
	if strings.EqualFold(found[3], "m") {
		size /= 1000
	}
	return size
}
