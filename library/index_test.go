package library

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// collected returns the entries of a folder of files, given by name and text.
func collected(t *testing.T, files map[string]string) []Entry {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	entries, _, err := Scan(folder)
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

func indexOf(t *testing.T, files map[string]string) Index {
	t.Helper()
	index, err := NewIndex(t.Context(), collected(t, files), nil)
	if err != nil {
		t.Fatal(err)
	}
	return index
}

func TestAnIndexNamesWhatAFileIsInAnyPhase(t *testing.T) {
	index := indexOf(t, map[string]string{
		"flier.rle": "obo$b2o$bo!", "a-longer-name.rle": "bo$2bo$3o!", "corner.rle": "2o$o!", "tee.rle": "3o$bo!",
		"broken.rle": "x = 1, y = 1, rule = none\no!", "pair.rle": "x = 2, y = 2, rule = B2/S\no$bo!",
	})
	for _, c := range []struct{ code, rule, want string }{
		{"xq4_153", "Life", "flier"},
		{"xq4_153", "HighLife", "flier"},
		{"xs4_33", "Life", ""},       // the corner only becomes a block
		{"xq5_27", "B3/S2-i34q", ""}, // Life's T is no spaceship
		{"xp2_12", "Seeds", "pair"},
		{"xp2_12", "B2/S0", ""},
		{"ov_p177", "Life", ""},
	} {
		if got, _ := index.ByApgcode(c.code, rule.MustParse(c.rule)); got.Name != c.want {
			t.Errorf("%s in %s is called %q, want %q", c.code, c.rule, got.Name, c.want)
		}
	}
}

func TestAnIndexKnowsAGunWhateverItHasFired(t *testing.T) {
	gun := builtInNamed(t, "gosper-glider-gun")
	index := indexOf(t, map[string]string{"mine.rle": string(gun.text)})
	u, err := universe.New(oriented(fileOf(t, gun).Cells, 5), universe.Options{Threads: 1})
	if err != nil || u.Step(t.Context(), 107) != nil {
		t.Fatal(err)
	}
	if got, _ := index.Recognise(rule.Life(), fateOf(t, u, rule.Life())); got.Name != "mine" {
		t.Errorf("it is called %q", got.Name)
	}
}

func TestAnIndexGivesPlainText(t *testing.T) {
	index := indexOf(t, map[string]string{"=1+1.rle": "#N \x1b[2Jbig\u202e\tred\n2o$2o!"})
	if got, _ := index.ByApgcode("xs4_33", rule.Life()); got.Name != "1+1" || got.Title != "[2Jbig red" {
		t.Errorf("got the name %q and the title %q", got.Name, got.Title)
	}
}

func TestIndexingReportsProgressAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	index, err := NewIndex(ctx, collected(t, map[string]string{"a.rle": "3o!", "b.rle": "2o$2o!"}), func(int, int) { cancel() })
	if index != nil || err != context.Canceled {
		t.Errorf("got %v, %v", index, err)
	}
}
