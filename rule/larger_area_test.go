package rule_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/rule"
)

// The pictures are those of Golly's manual, for the cell in the middle.
func TestEachNeighbourhoodHasItsShapeAndSymmetries(t *testing.T) {
	for _, c := range []struct {
		area, picture string
		symmetries    int
	}{
		{"2", "..1.. .111. 11.11 .111. ..1..", 8},
		{"C", ".111. 11111 11.11 11111 .111.", 8},
		{"B", ".1.1. 1.1.1 .1.1. 1.1.1 .1.1.", 8},
		{"D", "1.1.1 .1.1. 1...1 .1.1. 1.1.1", 8},
		{"+", "..1.. ..1.. 11.11 ..1.. ..1..", 8},
		{"X", "1...1 .1.1. ..... .1.1. 1...1", 8},
		{"*", "1.1.1 .111. 11.11 .111. 1.1.1", 8},
		{"#", ".1.1. 11111 .1.1. 11111 .1.1.", 8},
		{"H", "111.. 1111. 11.11 .1111 ..111", 12},
		{"A", "1.1.. .11.. 11.11 ..11. ..1.1", 12},
		{"3", "..1.. ..1.. 11... ...1. ....1", 6},
		{"L", "......... ......... .1111111. 111111111 1111.1111 .1111111. ..11111.. ......... .........", 12},
		{"G", "12321 24642 36963 24642 12321", 8},
		{"@891891", "1...1 ..1.. .1.1. ..1.. 1...1", 8},
		{"@C00000", "11... ..... ..... ..... .....", 1},
		{"W" + "00000" + "00000" + "02320" + "00000" + "00000", "..... ..... .232. ..... .....", 4},
	} {
		r := compiled.OnPlane(rule.MustParse("R2,C2,S1,B1,N" + c.area))
		side := 2*r.Reach() + 1
		picture := []byte(strings.Repeat(strings.Repeat(".", side)+" ", side))
		for _, n := range r.Neighbours() {
			copy(picture[(n.Dy+r.Reach())*(side+1)+n.Dx+r.Reach():], fmt.Sprint(n.Weight))
		}
		if got := strings.TrimSpace(string(picture)); got != c.picture || len(r.Symmetries()) != c.symmetries {
			t.Errorf("N%s is %s with %d symmetries, want %s with %d", c.area, got, len(r.Symmetries()), c.picture, c.symmetries)
		}
	}
}
