package cli

import (
	"cmp"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/petri-life/petri/app/internal/source"
)

func TestMain(m *testing.M) {
	testscript.Main(ownConfig{m}, map[string]func(){"petri": func() { os.Exit(Main(nil)) }})
}

// configVariable leads to the configuration folder.
var configVariable = cmp.Or(map[string]string{"darwin": "HOME", "windows": "AppData"}[runtime.GOOS], "XDG_CONFIG_HOME")

// cacheVariable leads to the cache folder.
var cacheVariable = cmp.Or(map[string]string{"darwin": "HOME", "windows": "LocalAppData"}[runtime.GOOS], "XDG_CACHE_HOME")

// ownConfig runs the tests away from the user's own collections and Golly's, and from the network.
type ownConfig struct{ tests *testing.M }

func (h ownConfig) Run() int {
	folder, err := os.MkdirTemp("", "petri-config")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	if cache, err := exec.Command("go", "env", "GOCACHE").Output(); err == nil { // or it would move with the cache folder
		os.Setenv("GOCACHE", strings.TrimSpace(string(cache)))
	}
	os.Setenv(configVariable, folder)
	os.Setenv(cacheVariable, folder)
	os.Setenv(source.GollyVariable, "off")
	os.Setenv("XDG_DATA_HOME", filepath.Join(folder, "data"))
	// No test reaches the real address of a collection.
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.Write(zipOf("sample.rle", gliderRLE)) }))
	defer mirror.Close()
	os.Setenv(mirrorVariable, mirror.URL)
	return h.tests.Run()
}

// TestScripts runs testdata/*.txtar, each in a folder with a copy of examples/.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or every run takes a second
			env.Setenv(source.GollyVariable, "off")
			env.Setenv(cacheVariable, filepath.Join(env.WorkDir, "cache"))
			env.Setenv(configVariable, filepath.Join(env.WorkDir, "config"))
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "data"))
			env.Setenv(mirrorVariable, os.Getenv(mirrorVariable))
			return copyExamples(env.WorkDir)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails},
	})
}

func copyExamples(folder string) error {
	return os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("../../../examples"))
}

// fails is the script command "fails STATUS PROGRAM ARGS...". The program must
// end with that status and one line on standard error.
func fails(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v; want exit status %s", err, args[0])
	}
	if stderr := ts.ReadFile("stderr"); !errorLine.MatchString(stderr) {
		ts.Fatalf("want one line that starts with the command's name; got %q", stderr)
	}
}
