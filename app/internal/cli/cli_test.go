package cli

import (
	"context"
	"encoding/json"
	"io"
	"math/big"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/petri-life/petri/app/internal/numbers"
	"github.com/petri-life/petri/universe"
)

var errorLine = regexp.MustCompile(`\Apetri: [^\n]+\n\z`)

type result struct {
	status         int
	stdout, stderr string
}

// petri runs a command line inside the test's process.
func petri(ctx context.Context, stdin string, args ...string) result {
	var stdout, stderr strings.Builder
	a := &app{stdin: strings.NewReader(stdin), stdout: &stdout, stderr: &stderr, lastChance: context.Background()}
	status := a.main(ctx, args)
	return result{status, stdout.String(), stderr.String()}
}

// runJSON returns the report of a run that must succeed.
func runJSON(t *testing.T, args ...string) (report runReport) {
	t.Helper()
	got := petri(t.Context(), "", append([]string{"run", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil || got.status != exitDone {
		t.Fatalf("run %v: %+v, %v", args, got, err)
	}
	return report
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	for _, line := range []string{"--help", "run -", "run - --json", "run - -o -", "random --size 9 --seed 1"} {
		var stderr strings.Builder
		a := &app{stdin: strings.NewReader("3o!"), stdout: fullDisk{}, stderr: &stderr, lastChance: t.Context()}
		if status := a.main(t.Context(), strings.Fields(line)); status != exitFailure || !errorLine.MatchString(stderr.String()) {
			t.Errorf("%s: status %d, %q", line, status, stderr.String())
		}
	}
}

func TestTextFromFilesCannotCommandATerminal(t *testing.T) {
	const hostile = "red\x1b[31m\a\u009b\u202eend"
	named := petri(t.Context(), "#N "+hostile+"\nx = 3, y = 1\n3o!\n", "run", "-")
	missing := petri(t.Context(), "", "run", hostile+"\n.rle")
	for _, text := range []string{named.stdout, missing.stderr} {
		if !strings.Contains(text, "red") || strings.ContainsAny(text, "\x1b\a\u009b\u202e") {
			t.Errorf("got %q", text)
		}
	}
	if !errorLine.MatchString(missing.stderr) {
		t.Errorf("got %q; want one line", missing.stderr)
	}
}

func TestGenerationsAreReadExactly(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", "0010": "10", "1000": "1000", "1e6": "1000000", "2.5E3": "2500", "10^3": "1000",
		"1e23": "100000000000000000000000", "2^70": "1180591620717411303424",
	} {
		if got, err := numbers.Generations(text); err != nil || got.String() != want {
			t.Errorf("%s reads as %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "-1", "1.5", "1e-3", "0x10", "1/2", "1,000", "2^", "2^-1", "2^65537", "1e65000", "1e999999999", "9^99999999999999999999"} {
		if _, err := numbers.Generations(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

// A firstFrame is a terminal that hands over the first text drawn with a generation in it.
type firstFrame chan string

func (f firstFrame) Write(text []byte) (int, error) {
	if strings.Contains(string(text), "generation") && len(f) == 0 {
		f <- string(text)
	}
	return len(text), nil
}

func TestMeterShowsGenerationPopulationAndMemory(t *testing.T) {
	for want, span := range map[string]*big.Int{"25%": big.NewInt(200), "": nil} {
		frames := make(firstFrame, 1)
		m := &meter{terminal: frames, columns: 80, from: big.NewInt(100), span: span}
		stop := m.show("stepping")
		m.observe(universe.Progress{Generation: big.NewInt(150), Population: big.NewInt(7), Memory: 2 << 20})
		frame := <-frames
		stop()
		if !strings.Contains(frame, "generation 150, population 7, 2.0 MiB") || !strings.Contains(frame, want) {
			t.Errorf("the meter shows %q", frame)
		}
	}
	if piped := (&app{stderr: io.Discard}).newMeter(); piped.terminal != nil {
		t.Error("a meter would draw into a pipe")
	}
}
