package bridge

import (
	"encoding/binary"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/rule"
)

func TestWhyMarksTheTrueNeighbours(t *testing.T) {
	place := func(x, y int64) cell { return cell{numberOf(big.NewInt(x)), numberOf(big.NewInt(y))} }
	for _, c := range []struct {
		notation string
		x, y     int64
		want     string // the top left, and the rows
	}{
		{"B2/S013V", 5, -3, "4,-4 .1. 1.1 .1."},
		{"Knight Life", 0, 0, "-2,-2 .1.1. 1...1 ..... 1...1 .1.1."},
		{"R1,C2,S2,B3,NW929131020", 0, 0, "-1,-1 -12-1 131 .2."},
		{"R2,C2,S2,B3,N3", 0, 0, "-2,-2 ..1.. ..1.. 11... ...1. ....1"},
		{"R1,C2,S2,B3,NL", 0, 0, "-2,-1 11111 11.11 .111."},
		{"R1,C2,S2,B3,NL", -1, 0, "-3,-1 .111. 11.11 11111"},
		{"B3/S23:P4,4", -2, -2, "-2,-2 .1 11"},
		{"B3/S23:T4,4", -2, -2, "-2,-2 .1.1 11.1 .... 11.1"},
		{"B3/S23:T2,2", -1, -1, "-1,-1 .2 24"},
		{"B2/S013V", 10, 0, "9,0 1"},
	} {
		r, board, err := rule.Parse(c.notation)
		if err != nil {
			t.Fatal(err)
		}
		around, weights := weightsAround(compiled.Of(r, board), place(c.x, c.y), view{place(-10, -10), 20, 20, 0})
		got := fmt.Sprint(around.X.big(), ",", around.Y.big())
		for i := range len(weights) / 4 {
			if i%around.Width == 0 {
				got += " "
			}
			got += strings.ReplaceAll(fmt.Sprint(int32(binary.LittleEndian.Uint32(weights[4*i:]))), "0", ".")
		}
		if got != c.want {
			t.Errorf("%s at (%d, %d): got %s, want %s", c.notation, c.x, c.y, got, c.want)
		}
	}
}

func TestWhyNamesTheRuleInTurn(t *testing.T) {
	p := open(t, `open "how":"library","name":"block"`)
	p.ask(`setRule "rule":"B3/S23|B3/S12"`)
	for _, want := range []string{"B3/S23", "B3/S12", "B3/S23"} {
		if reply := p.ask(`explain "x":"0","y":"0"`); !strings.Contains(reply, `"ruleInTurn":"`+want+`"`) {
			t.Errorf("want %s, got %s", want, reply)
		}
		p.ask(`advance "generations":"1"`)
	}
}

func TestThePageLearnsWhetherThePopulationCountsMarks(t *testing.T) {
	p := open(t, `open "how":"library","name":"block"`)
	for notation, want := range map[string]bool{"LifeHistory": true, "B36/S23Super": true, "LifeInvestigator": true, "Life": false, "WireWorld": false} {
		p.ask(`setRule "rule":"` + notation + `"`)
		p.has("frame", fmt.Sprint(`"marked":`, want))
	}
}
