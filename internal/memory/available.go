//go:build !wasm

package memory

import (
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// available returns the least of what the machine has, what Linux says is free
// for use, and what the process's cgroup allows.
func available() int64 {
	const whenUnknown = 4 << 30
	least, err := memlimit.FromSystem()
	if err != nil {
		least = whenUnknown
	}
	for _, source := range []memlimit.Provider{memlimit.FromCgroup, fromMeminfo} {
		if bytes, err := source(); err == nil && bytes > 0 {
			least = min(least, bytes)
		}
	}
	return int64(min(least, math.MaxInt))
}

func fromMeminfo() (uint64, error) {
	text, err := os.ReadFile("/proc/meminfo")
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(text), "MemAvailable:")
	number, _, _ := strings.Cut(rest, "kB")
	kibibytes, err := strconv.ParseUint(strings.TrimSpace(number), 10, 64)
	return kibibytes << 10, err
}
