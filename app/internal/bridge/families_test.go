package bridge

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

func (p page) has(request, part string) {
	p.t.Helper()
	if got := p.ask(request); !strings.Contains(got, part) {
		p.t.Fatalf("%s: got %.600s, want %s in it", request, got, part)
	}
}

func (p page) give(request string, data []byte) {
	p.t.Helper()
	if reply, _ := p.send(request, data); !strings.HasPrefix(reply, `{"result":`) {
		p.t.Fatalf("%s: %s", request, reply)
	}
}

func TestTrianglesKeepTheirFateThroughEveryEdit(t *testing.T) {
	fate := func(p page) string {
		p.ask(`advance "generations":"3","first":true`)
		defer p.ask("undo")
		return p.work.Flat().Population().String()
	}
	for seed := range 4 {
		area := fmt.Sprintf(`"area":{"x":"%d","y":"0","width":"14","height":"9"}`, seed)
		p := open(t, `setRule "rule":"B456/S34L"`)
		p.ask(fmt.Sprintf(`scatter "density":0.4,"seed":%d,%s`, seed, area))
		want := fate(p)
		_, copied := p.send(`save "how":"rle",`+area, nil)
		for _, how := range []string{"rotate", "mirror", "flip"} {
			p.ask(`transform "how":"` + how + `","area":{"x":"-41","y":"-40","width":"90","height":"90"}`)
			if got := fate(p); got != want {
				t.Errorf("seed %d after %s: %s cells, want %s", seed, how, got, want)
			}
		}
		for x := range 2 {
			p.ask("clear")
			p.give(`hold "how":"file"`, copied)
			p.ask(`transform "how":"rotate"`)
			p.ask(fmt.Sprintf(`moveHeld "x":"%d"`, x))
			p.ask("drop")
			if got := fate(p); got != want {
				t.Errorf("seed %d stamped at %d: %s cells, want %s", seed, x, got, want)
			}
		}
	}
}

func TestStatesAreDrawnMovedAndDropped(t *testing.T) {
	p := open(t, `setRule "rule":"WireWorld"`)
	p.ask(`stroke "first":true,"dx":3,"state":3`)
	p.ask(`stroke "first":true,"state":1`)
	p.ask(`stroke "first":true,"x":"2","state":3`)
	p.ask(`transform "how":"mirror","area":{"x":"0","y":"0","width":"4","height":"1"}`)
	reply, dots := p.send(`frame "width":4,"height":1,"age":true`, nil)
	if !bytes.Equal(dots, []byte{3, 0, 3, 1}) || strings.Count(reply, `"light":`) != 4 {
		t.Errorf("got %v and %s", dots, reply)
	}
	p.has(`explain "x":"2"`, `"state":3,"next":1`)
	_, copied := p.send(`save "how":"rle"`, nil)
	p.has(`setRule "rule":"Life"`, "dropped")
	p.expect("0 1 B3/S23 plane")
	if reply, _ := p.send(`hold "how":"file"`, copied); !strings.Contains(reply, "state 3") {
		t.Errorf("got %s", reply)
	}
	p.ask("undo")
	p.expect("0 3 WireWorld plane")
}

func TestARuleStartsByItselfOnlyOnAnEmptyBoard(t *testing.T) {
	p := open(t, `setRule "rule":"W30"`)
	p.ask(`advance "generations":"2"`)
	p.expect("2 7 W30 plane")
	p.ask(`setRule "rule":"W90"`)
	p.expect("2 7 W90 plane")
	p.ask(`setRule "rule":"W30","how":"choose"`)
	p.expect("0 1 W30 plane")
}

func TestALiveBackgroundIsReportedAndCounted(t *testing.T) {
	p := open(t, `open "how":"library","name":"glider","rule":"AntiLife","board":"torus:10"`)
	p.has("frame", `"population":"95"`)
	p.has("frame", `"background":"alive"`)
	p.ask(`setRule "rule":"Strobe","board":"plane"`)
	p.has("frame", `"background":"blinking"`)
	p.ask(`advance "generations":"1"`)
	p.has("frame", `"background":"blinking"`)
}

func TestAStampGoesThroughAKleinBottleBackToFront(t *testing.T) {
	p := open(t, `setRule "board":"klein:6x4"`)
	p.ask(`hold "how":"library","name":"block"`)
	p.ask(`moveHeld "x":"-3","y":"1"`)
	p.ask("drop")
	patterntest.AssertSame(t, pattern.Crop(p.work.Flat(), pattern.Area(p.work.Flat().Board())), patterntest.Picture("....OO . . OO"))
}

func TestATableIsKeptForPatternsAndTravelsWithALink(t *testing.T) {
	const drift = "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,0,0,0,1,1\n1,0,0,0,0,2\n@COLORS\n2 255 0 0\n"
	p := open(t, "clear")
	p.give(`open "how":"file","name":"Drift.rule"`, []byte(drift))
	p.has("frame", `"light":"#ff0000"`)
	p.ask(`setRule "rule":"Life"`)
	p.give(`open "how":"file"`, []byte("x = 1, y = 1, rule = Drift\nA!"))
	_, link := p.send(`save "how":"link"`, nil)
	other := open(t, "clear")
	other.give(`open "how":"file"`, link)
	other.ask(`advance "generations":"1"`)
	other.expect("1 2 Drift plane")
	if reply, _ := other.send(`open "how":"file","name":"Bad.rule"`, []byte("@RULE Bad\n@TABLE\nn_states:x\n")); !strings.Contains(reply, "Bad.rule, line 3, column 1") {
		t.Error(reply)
	}
	other.expect("1 2 Drift plane")
}

func TestAPatternFindsATableByItsFile(t *testing.T) {
	p := open(t, "clear")
	p.give(`open "how":"file","name":"Maze.rule"`, []byte("@RULE Langtons-Loops\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n"))
	p.ask(`setRule "rule":"Life"`)
	p.give(`open "how":"file"`, []byte("x = 1, y = 1, rule = Maze\no!"))
	p.ask(`advance "generations":"1"`)
	p.expect("1 5 Langtons-Loops plane")
}
