package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// stamp is the version of a release archive. The linker sets it.
var stamp string

// version is the release's stamp, or else the tag or commit that Go recorded in the build.
func version() string {
	recorded := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		recorded = cmp.Or(info.Main.Version, recorded)
	}
	return fmt.Sprintf("%s %s/%s %s", cmp.Or(stamp, recorded), runtime.GOOS, runtime.GOARCH, runtime.Version())
}
