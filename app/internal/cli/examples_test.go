package cli

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/webapp"
	"github.com/petri-life/petri/internal/patterntest"
)

func TestEveryCommandHasExamplesThatWork(t *testing.T) {
	folder := t.TempDir()
	if err := copyExamples(folder); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	root := new(app).rootCommand()
	root.InitDefaultHelpCmd()
	commands := []*cobra.Command{root}
	for i := 0; i < len(commands); i++ {
		commands = append(commands, commands[i].Commands()...)
	}
	for _, cmd := range commands {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no examples", cmd.CommandPath())
		}
		for line := range strings.Lines(cmd.Example) {
			switch cmd.Name() {
			case "serve":
				tryServe(t, line)
			case "worker":
				tryWorker(t, line)
			case "watch":
				t.Run("watch", func(t *testing.T) { tryInTerminal(t, line) })
			default:
				tryPipeline(t, line)
			}
		}
	}
}

func tryPipeline(t *testing.T, line string) {
	if !strings.Contains(line, "make meta") {
		tryStages(t, line)
		return
	}
	t.Run("with Golly's metapixel", func(t *testing.T) {
		t.Setenv(source.GollyVariable, patterntest.Golly(t, "Patterns"))
		tryStages(t, line)
	})
}

func tryStages(t *testing.T, line string) {
	var got result
	for stage := range strings.SplitSeq(line, "|") {
		got = petri(t.Context(), got.stdout, strings.Fields(stage)[1:]...)
		// Only --fewest has something to add: whether it has proved its answer.
		remarks := strings.Contains(stage, "--fewest") && !strings.Contains(got.stderr, "warning")
		if got.status != exitDone || got.stderr != "" && !remarks {
			t.Errorf("%s: status %d, %s", stage, got.status, got.stderr)
		}
	}
}

// tryInTerminal quits a full-screen command once it has drawn itself.
func tryInTerminal(t *testing.T, line string) {
	program, folder := patterntest.Program(t, "tmux"), t.TempDir()
	tmux := func(args ...string) string {
		command := exec.Command(program, append([]string{"-u", "-f", "/dev/null", "-S", "socket"}, args...)...)
		command.Dir = folder
		text, _ := command.CombinedOutput()
		return string(text)
	}
	tmux("new", "-d", strings.TrimSpace(line)+"; echo status $?; read line")
	defer tmux("kill-server")
	screen := ""
	for start := time.Now(); !strings.Contains(screen, "status ") && time.Since(start) < patience; time.Sleep(20 * time.Millisecond) {
		if screen = tmux("capture-pane", "-p"); strings.Contains(strings.ToLower(screen), "generation") {
			tmux("send", "q")
		}
	}
	if !strings.Contains(screen, "status 0") {
		t.Errorf("%s leaves the screen\n%s", line, screen)
	}
}

// tryServe gives serve a ready-built app of one page, a free port and no browser.
func tryServe(t *testing.T, line string) {
	const page = "the page"
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, stdout := io.Pipe()
	a := &app{stdout: stdout, stderr: stdout, lastChance: t.Context(), sources: fstest.MapFS{webapp.ReleaseFolder + "/index.html": {Data: []byte(page)}}}
	go func() {
		if !strings.Contains(line, "--export") {
			line += " --no-open --listen 127.0.0.1:0"
		}
		a.main(ctx, strings.Fields(line)[1:])
		stdout.Close()
	}()
	said, _ := bufio.NewReader(printed).ReadString('\n')
	var got []byte
	if folder, exported := strings.CutPrefix(strings.TrimSpace(said), "Exported the app to "); exported {
		got, _ = os.ReadFile(filepath.Join(folder, "index.html"))
	} else if response, err := http.Get(regexp.MustCompile(`http://\S+`).FindString(said)); err == nil {
		got, _ = io.ReadAll(response.Body)
		response.Body.Close()
	}
	interrupt()
	io.Copy(io.Discard, printed)
	if string(got) != page {
		t.Errorf("%s says %q and gives %q", line, said, got)
	}
}

// tryWorker puts a census of its own in place of the example's machine.
func tryWorker(t *testing.T, line string) {
	state, search := t.TempDir(), []string{"--seed", "example", "--soups", "100"}
	coordinator := startMachine(t, "sesame", censusIn(state, search, "--listen", "127.0.0.1:0", "--coordinate-only")...)
	line = regexp.MustCompile(`\w+://\S+`).ReplaceAllString(line, coordinator.url())
	worker := startMachine(t, "sesame", strings.Fields(line)[1:]...)
	defer worker.kill()
	coordinator.assertCountsAsAlone(state, search...)
}

func TestVersionNamesTheBuild(t *testing.T) {
	if got := petri(t.Context(), "", "--version"); !regexp.MustCompile(`\Apetri \S+ \w+/\w+ go.+\n\z`).MatchString(got.stdout) {
		t.Errorf("got %+v", got)
	}
}
