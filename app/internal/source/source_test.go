package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

func TestAnApgcodeIsPlacedAsAFileIs(t *testing.T) {
	board := rule.Board{Topology: rule.Torus, Width: 8, Height: 6}
	f, err := Open(Named("xq4_153"), Options{Rule: Rule{Flat: rule.MustParse("B36/S23")}, Board: Board{Flat: &board}})
	if err != nil {
		t.Fatal(err)
	}
	if got := f.Name + " " + rule.Format(f.Rule, f.Board) + " " + f.Cells.Bounds().String(); got != "xq4_153 B36/S23:T8,6 3x3 at (-1, -1)" {
		t.Errorf("got %s", got)
	}
}

func TestAStateThatTheRuleLacksIsRefused(t *testing.T) {
	if _, err := Open(BuiltIn("xp2_3_1_0_2"), Options{}); err == nil || !strings.Contains(err.Error(), "lacks") {
		t.Errorf("got %v", err)
	}
}

func TestOneReadGivesEitherNumberOfDimensions(t *testing.T) {
	board, _ := ParseBoard("walls:20")
	flat, err := Open(BuiltIn("glider"), Options{Board: board})
	if err != nil || flat.Space != nil || flat.Board.String() != "walls:20x20" {
		t.Errorf("the glider is %+v, %v", flat, err)
	}
	solid, err := Open(Stream("pasted", strings.NewReader("3o/3o!")), Options{Board: board})
	if err != nil || solid.Space.Cells.Population() != 6 || !solid.Space.Walls || solid.Space.Cells.Size() != space.Cube(20) {
		t.Errorf("the slab is %+v, %v", solid, err)
	}
	if _, err := Open(BuiltIn("bays-glider"), Options{OnlyFlat: true}); !errors.Is(err, ErrSpace) {
		t.Errorf("where only two dimensions work: %v", err)
	}
}

func table(name string) string {
	return "@RULE " + name + "\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n"
}

func TestATableGoesByItsFileBeforeItsHeading(t *testing.T) {
	var tables Tables
	for _, file := range [][2]string{{"Maze.rule", "Langtons-Loops"}, {"A.rule", "B"}, {"C.rule", "A"}, {"B2S.rule", "D"}} {
		if _, err := tables.Add(file[0], strings.NewReader(table(file[1]))); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"Maze": "Langtons-Loops", "Langtons-Loops": "Langtons-Loops", "A": "B", "B2S": "B2/S"} {
		f, err := Open(Stream("pasted", strings.NewReader("x = 1, y = 1, rule = "+name+"\no!")), Options{Tables: &tables})
		if err != nil || f.Rule.String() != want {
			t.Errorf("%s gives %+v, %v; want %s", name, f, err, want)
		}
	}
}

func TestAMemberTakesTheNearestTable(t *testing.T) {
	var packed bytes.Buffer
	packer := zip.NewWriter(&packed)
	for _, file := range [][2]string{{"a/p.rle", "x=1,y=1,rule=T\no!"}, {"a/T.rule", table("Near")}, {"b/T.rule", table("Far")}} {
		w, _ := packer.Create(file[0])
		io.WriteString(w, file[1])
	}
	packer.Close()
	var tables Tables
	archive, err := OpenArchive("a.zip", packed.Bytes(), &tables)
	if err != nil {
		t.Fatal(err)
	}
	if f, err := Open(archive.Member("a/p.rle"), Options{Tables: &tables}); err != nil || f.Rule.String() != "Near" {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestANearMissGetsASuggestion(t *testing.T) {
	for miss, want := range map[string]string{
		"glidr": "glider", "pentadecatlhon": "pentadecathlon", "szybowiek": "glider", "gosper glider gum": "gosper-glider-gun",
		"nothing of the sort": "", "": "",
	} {
		if e, ok := library.Find(library.BuiltIn(), miss); ok {
			t.Errorf("%q is taken for %s", miss, e.Name)
		}
		if got := NotFound(library.BuiltIn(), miss).Nearest; got != want {
			t.Errorf("for %q the suggestion is %q; want %q", miss, got, want)
		}
	}
}
