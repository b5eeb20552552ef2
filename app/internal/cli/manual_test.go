package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

var (
	fencedBlock = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	shellWord   = regexp.MustCompile(`"[^"]*"|\S+`)
)

func TestTheTutorialIsTrue(t *testing.T)          { followPage(t, manualPage(t, "tutorial.md")) }
func TestThePageOnBuildingIsTrue(t *testing.T)    { followPage(t, manualPage(t, "building.md")) }
func TestThePageOnDiscoveringIsTrue(t *testing.T) { followPage(t, manualPage(t, "discover.md")) }

func manualPage(t *testing.T, name string) string {
	page, err := os.ReadFile("../../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r", "")
}

// followPage runs a page's commands, in whose output a line of three dots stands for any lines.
// Its first block is there as mine.txt.
func followPage(t *testing.T, page string) {
	blocks := fencedBlock.FindAllStringSubmatch(page, -1)
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.txt", []byte(blocks[0][2]), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, block := range blocks {
		for _, session := range strings.Split(block[2], "$ petri ")[1:] {
			command, shown, _ := strings.Cut(session, "\n")
			args := shellWord.FindAllString(command, -1)
			for i := range args {
				args[i] = strings.Trim(args[i], `"`)
			}
			want := regexp.MustCompile(`(?s)\A` + strings.ReplaceAll(regexp.QuoteMeta(shown), `\.\.\.`+"\n", ".*") + `\z`)
			status := exitDone
			if strings.Contains(shown, "The cells differ") {
				status = exitFailure
			}
			if got := petri(t.Context(), "", args...); got.status != status || !want.MatchString(got.stdout) {
				t.Errorf("petri %s gives %+v", command, got)
			}
		}
	}
}
