package cli

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/petri-life/petri/census"
)

func TestAKilledCensusEndsWithTheCountsOfAnUnbrokenOne(t *testing.T) {
	dir := t.TempDir()
	search := exec.Command("petri", "census", "--soups", "1e12", "--seed", "killed", "--threads", "1", "--state", dir)
	if err := search.Start(); err != nil {
		t.Fatal(err)
	}
	for range 6000 { // a minute
		if saved, err := census.ReadLedger(dir); err == nil && saved.Tally.Soups > 0 {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	if second := petri(t.Context(), "", "census", "--soups", "1e12", "--state", dir); !strings.Contains(second.stderr, "another census is running") {
		t.Errorf("a second census in the folder: got %+v", second)
	}
	search.Process.Kill()
	search.Wait()
	saved, err := census.ReadLedger(dir)
	if err != nil {
		t.Fatal(err)
	}
	args := []string{"census", "--soups", fmt.Sprint(saved.Tally.Soups + 100), "--seed", "killed", "--json"}
	if got, want := petri(t.Context(), "", append(args, "--state", dir)...), petri(t.Context(), "", args...); got != want || got.status != exitDone {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
