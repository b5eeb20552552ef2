//go:build unix

package cli

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestSignalStopsAWaitForInput(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		var stderr strings.Builder
		cmd := exec.CommandContext(t.Context(), "petri", "run", "-")
		cmd.Stderr = &stderr
		stdin, err := cmd.StdinPipe()
		if err == nil {
			err = cmd.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		// This is more than a pipe holds, so once it is written petri is reading.
		_, err = io.WriteString(stdin, strings.Repeat("#C more is to come\n", 20_000))
		if err := errors.Join(err, cmd.Process.Signal(signal)); err != nil {
			t.Fatal(err)
		}
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted || stderr.String() != "petri: interrupted\n" {
			t.Errorf("%v: got %v, %q", signal, err, stderr.String())
		}
	}
}
