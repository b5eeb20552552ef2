package cli

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/petri-life/petri/internal/patterntest"
)

func TestWatchInARealTerminal(t *testing.T) {
	program, dir := patterntest.Program(t, "tmux"), t.TempDir()
	if text, err := exec.Command("go", "build", "-o", filepath.Join(dir, "petri"), "../../..").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	tmux := func(args ...string) string {
		command := exec.Command(program, append([]string{"-u", "-f", "/dev/null", "-S", "socket"}, args...)...)
		command.Dir = dir
		text, _ := command.CombinedOutput()
		return string(text)
	}
	await := func(wanted string) {
		t.Helper()
		for deadline := time.Now().Add(time.Minute); !strings.Contains(tmux("capture-pane", "-p"), wanted); time.Sleep(20 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("no %q on the screen:\n%s", wanted, tmux("capture-pane", "-p"))
			}
		}
	}
	tmux("new", "-d", "-x", "80", "-y", "24", "echo before; echo '3o!' | ./petri watch -; echo status $?; read line")
	defer tmux("kill-server")
	await("██████")
	tmux("send", "n", "n")
	await("It cycles with period 2.")
	tmux("send", "C-c")
	await("status 130")
	await("before")
	if modes := tmux("display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"); modes != "0 0 1\n" {
		t.Errorf("the alternate screen, the mouse and the cursor were left as %q", modes)
	}
}
