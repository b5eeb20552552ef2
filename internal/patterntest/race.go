package patterntest

import (
	"runtime/debug"
	"slices"
)

// Racing reports whether the race detector is on, which slows stepping tenfold.
func Racing() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
