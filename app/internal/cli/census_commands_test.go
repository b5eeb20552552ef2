//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

const twoStateTable = `@RULE Pairs
@TABLE
n_states:2
neighborhood:vonNeumann
symmetries:rotate4
1,1,1,1,1,0
1,0,0,0,0,0
`

var suggestedSoup = regexp.MustCompile(`(?m)(petri census .* --soup (\d+))$`)

func TestTheSoupThatACensusSuggestsComesAsPrinted(t *testing.T) {
	t.Parallel()
	table := filepath.Join(t.TempDir(), "my table.rule")
	if err := os.WriteFile(table, []byte(twoStateTable), 0o644); err != nil {
		t.Fatal(err)
	}
	searches := [][]string{
		{"--seed", "a", "--rule", "HighLife", "--symmetry", "D2_+2"},
		{"--seed", "a", "--rule", "HexLife"},
		{"--seed", "a", "--rule", "tlife"},
		{"--seed", "a", "--rule", "AntiLife"},
		{"--seed", "a", "--rule", "B456/S34L"},
		{"--seed", "a", "--rule", "R2,C0,M0,S9..12,B20..21,NM"},
		{"--seed", "a", "--rule", table},
		{"--seed", "it's  explosive", "--rule", "Seeds", "--symmetry", "C2_4"},
	}
	for _, seed := range []string{"", "two  words", `it's "$HOME" \n`, "-x", "~", "*", "żółw!", "#", "-\ttab 100%\\'", "line\nend", "no\u00a0break\x1b[2J", "last\n"} {
		searches = append(searches, []string{"--seed", seed})
	}
	for _, search := range searches {
		said := petri(t.Context(), "", append([]string{"census", "--soups", "3"}, search...)...)
		command := suggestedSoup.FindStringSubmatch(said.stdout + said.stderr)
		if command == nil {
			t.Errorf("%q suggests nothing: %+v", search, said)
			continue
		}
		want := petri(t.Context(), "", append([]string{"census", "--soup", command[2]}, search...)...)
		for _, shell := range []string{"sh", "bash"} {
			if shell == "sh" && strings.HasSuffix(search[1], "\n") { // an older sh has no way to write it on one line
				continue
			}
			got, err := exec.CommandContext(t.Context(), patterntest.Program(t, shell), "-c", command[1]).CombinedOutput()
			if err != nil || want.status != exitDone || string(got) != want.stdout {
				t.Errorf("in %s, %s gives %q, %v; want %+v", shell, command[1], got, err, want)
			}
		}
	}
}

func TestTheWorkerThatACensusSuggestsJoinsAsPrinted(t *testing.T) {
	t.Parallel()
	cert, key := selfSigned(t, "localhost")
	state, search, token := t.TempDir(), []string{"--seed", "printed", "--soups", "20"}, filepath.Join(t.TempDir(), "my token")
	if err := os.WriteFile(token, []byte("sesame"), 0o600); err != nil {
		t.Fatal(err)
	}
	coordinator := startMachine(t, "", censusIn(state, search, "--listen", "0", "--coordinate-only", "--token-file", token, "--tls-cert", cert, "--tls-key", key)...)
	worker := exec.CommandContext(t.Context(), patterntest.Program(t, "sh"), "-c", "exec "+coordinator.says(`petri worker .*\n`))
	if err := worker.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = worker.Wait() })
	coordinator.assertCountsAsAlone(state, search...)
}

func TestWordsAreQuotedForWindowsToo(t *testing.T) {
	for text, want := range map[string]string{
		"B36/S23": "B36/S23", "it's, so": `"it's, so"`, `C:\my token`: `"C:\my token"`, "$x": `"$([char]::ConvertFromUtf32(36))x"`,
	} {
		if got := quoteForShell(text, "windows"); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
