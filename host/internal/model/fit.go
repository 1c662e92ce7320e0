package model

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/pbnjay/memory"

	"passo/protocol"
)

// A Machine is the memory that models can have, in bytes.
type Machine struct {
	Memory int64
	// Graphics is the graphics cards' memory, or 0 where that is not known.
	Graphics int64
	// Unified says that Graphics is a part of Memory.
	Unified bool
}

// browserAndSystem is the main memory that models cannot have.
const browserAndSystem = 3e9

// ThisMachine measures the machine once.
var ThisMachine = sync.OnceValue(func() Machine {
	total := int64(memory.TotalMemory())
	if runtime.GOOS == "darwin" && runtime.GOARCH == "arm64" {
		return Machine{total, total * 2 / 3, true} // The least share that macOS lets the GPU have.
	}
	return Machine{total, max(nvidiaMemory(), amdMemory()), false}
})

func nvidiaMemory() int64 {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	mebibytes, err := exec.CommandContext(ctx, "nvidia-smi", "--query-gpu=memory.total", "--format=csv,noheader,nounits").Output()
	if err != nil {
		return 0
	}
	return sum(mebibytes) << 20
}

func amdMemory() (bytes int64) {
	cards, _ := filepath.Glob("/sys/class/drm/card?/device/mem_info_vram_total")
	for _, card := range cards {
		text, _ := os.ReadFile(card)
		bytes = max(bytes, sum(text))
	}
	return bytes
}

func sum(numbers []byte) (total int64) {
	for field := range strings.FieldsSeq(string(numbers)) {
		number, _ := strconv.ParseInt(field, 10, 64)
		total += number
	}
	return total
}

// Least is the size of the smallest planner that is offered, in billions of parameters.
const Least = 4

// suggestions are the models to offer, the most able first.
var suggestions = []protocol.Suggestion{
	{Planner: "qwen3:8b", Executor: "qwen3:4b-instruct", Size: 7.7e9},
	{Planner: "qwen3:8b", Executor: "qwen3:8b", Size: 5.2e9},
	{Planner: "qwen3:4b-instruct", Executor: "qwen3:4b-instruct", Size: 2.5e9},
}

// Suggest returns the models that stay loaded on the machine, the most able
// first, or else the smallest.
func (m Machine) Suggest() []protocol.Suggestion {
	fitting := len(suggestions) - 1
	if i := slices.IndexFunc(suggestions, m.holds); i >= 0 {
		fitting = i
	}
	return slices.Clone(suggestions[fitting:])
}

// HoldsAny says whether the smallest of the suggestions stays loaded on the machine.
func (m Machine) HoldsAny() bool { return slices.ContainsFunc(suggestions, m.holds) }

func (m Machine) holds(models protocol.Suggestion) bool {
	// A loaded model takes its weights, and about half as much again for its context.
	loaded := models.Size * 3 / 2
	// Each one's cached prompts are in main memory, wherever it runs.
	spare := m.Memory - browserAndSystem - leastCache
	if models.Executor != models.Planner {
		spare -= leastCache
	}
	const usefulCard = 4e9
	if m.Graphics < usefulCard {
		return loaded <= spare
	}
	if m.Unified {
		spare -= loaded
	}
	// With a card, Ollama unloads a model rather than put the next one in main memory.
	return loaded <= m.Graphics && spare >= 0
}
