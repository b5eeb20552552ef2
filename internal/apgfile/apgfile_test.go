package apgfile

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/rule"
)

func TestAnApgcodeIsPlacedAsAFileIs(t *testing.T) {
	board := rule.Board{Topology: rule.Torus, Width: 8, Height: 6}
	f, err := Read("xq4_153", format.Options{Rule: rule.MustParse("B36/S23"), Board: &board})
	if err != nil {
		t.Fatal(err)
	}
	if got := f.Name + " " + rule.Format(f.Rule, f.Board) + " " + f.Cells.Bounds().String(); got != "xq4_153 B36/S23:T8,6 3x3 at (-1, -1)" {
		t.Errorf("got %s", got)
	}
}

func TestAStateThatTheRuleLacksIsRefused(t *testing.T) {
	if _, err := Read("xp2_3_1_0_2", format.Options{}); err == nil || !strings.Contains(err.Error(), "lacks") {
		t.Errorf("got %v", err)
	}
}
