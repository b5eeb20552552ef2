package bridge

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

func areaField(r pattern.Rect) string {
	return fmt.Sprintf(`"area":{"x":"%v","y":"%v","width":"%v","height":"%v"}`, r.X, r.Y, r.Width, r.Height)
}

func TestWhatIsCutIsPastedBackUnderEveryFlatRule(t *testing.T) {
	for _, preset := range workspace.Presets() {
		if preset.Family == "three-dimensions" {
			continue
		}
		t.Run(preset.Name, func(t *testing.T) {
			request := fmt.Sprintf(`setRule "rule":%q`, preset.Notation)
			if preset.Family == "margolus" {
				request += `,"board":"torus:18x18"`
			}
			p := open(t, request)
			p.ask(`advance "generations":"1"`)
			p.ask(`stroke "first":true,"shape":"line","x":"1","dx":3,"dy":2`)
			whole := p.work.Flat().Snapshot()
			area := pattern.NewRect(-1, -2, 7, 6)
			if row := p.work.Flat().LatestRow(); !row.Empty() {
				area = area.Translate(new(big.Int), row.Y)
			}
			_, text := p.send(`copy "cut":true,`+areaField(area), nil)
			if reply, _ := p.send(`hold "how":"file","name":"clipboard"`, text); reply != `{"result":""}` {
				t.Fatalf("%s of %s", reply, text)
			}
			cut, held := pattern.Within(whole, area).Bounds(), p.work.Held()
			if held.Frame.Width.Int64() > 8 || held.Frame.Height.Int64() > 8 { // a cell more keeps triangles and blocks in step
				t.Errorf("the piece's frame is %v, from %s", held.Frame, text)
			}
			at := held.Cells.Bounds()
			p.ask(fmt.Sprintf(`nudgeHeld "dx":%d,"dy":%d`, cut.X.Int64()-at.X.Int64(), cut.Y.Int64()-at.Y.Int64()))
			for _, away := range []int{0, 1000} { // the second is off any board that has walls
				p.ask(fmt.Sprintf(`nudgeHeld "dx":%d`, away))
				_, text := p.send("copy", nil)
				other := open(t, request)
				if reply, _ := other.send(`hold "how":"file"`, text); reply != `{"result":""}` || other.work.Held().Cells.Population().Cmp(held.Cells.Population()) != 0 {
					t.Errorf("%s of the piece's copy %s", reply, text)
				}
				p.ask(fmt.Sprintf(`nudgeHeld "dx":%d`, -away))
			}
			p.ask("drop")
			patterntest.AssertSame(t, p.work.Flat(), whole)
		})
	}
}

func TestARefusedStrokeTakesNoEarlierEditWithIt(t *testing.T) {
	const farOff = `"symmetry":"mirror","centre":{"x":"9007199254740992","y":"0"}`
	p := open(t, `stroke "first":true`)
	for _, request := range []string{`stroke "first":true,"shape":"line",`, `stroke "first":true,"shape":"line","redraw":true,"dx":1,`} {
		if reply, _ := p.send(request+farOff, nil); !strings.HasPrefix(reply, `{"error":`) {
			t.Fatal(reply)
		}
	}
	p.expect("0 1 B3/S23 plane")
}

func TestWithoutAnAreaTheWholePatternIsTakenAsItIsNow(t *testing.T) {
	p := open(t, `open "how":"library","name":"glider"`)
	p.ask(`advance "generations":"40"`)
	p.ask(`transform "how":"flip"`)
	if _, text := p.send("copy", nil); !strings.HasSuffix(string(text), "\n3o$2bo$bo!\n") {
		t.Errorf("copied %s", text)
	}
	for _, request := range []string{"erase", "erase", `transform "how":"rotate"`} {
		p.ask(request)
		p.expect("40 0 B3/S23 plane")
	}
}

func TestACutOfAPieceLeavesTheBoard(t *testing.T) {
	p := open(t, `open "how":"library","name":"block"`)
	p.ask(`hold "how":"library","name":"glider"`)
	for _, request := range []string{"copy", `copy "cut":true`} {
		if _, text := p.send(request, nil); !strings.HasSuffix(string(text), "\nbo$2bo$3o!\n") || (p.work.Held() != nil) != (request == "copy") {
			t.Errorf("%s gives %s, and leaves %v", request, text, p.work.Held())
		}
	}
	p.expect("0 4 B3/S23 plane")
}

func TestOnlyAPatternOrATableCanBeOpened(t *testing.T) {
	p := open(t, "clear")
	for text, want := range map[string]bool{
		"hello there": false, "1000": false, "xq4_!": false,
		"x = 3, y = 1, rule = WireWorld\nABC!": true, "3D version=1 size=8\nx=1 y=1 z=1 rule=3D4,5/5\no!": true,
		"@RULE Still\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n": true,
	} {
		if reply, _ := p.send(`canOpen "how":"file"`, []byte(text)); reply != fmt.Sprintf(`{"result":%v}`, want) {
			t.Errorf("%q: %s", text, reply)
		}
	}
}

func TestAPastedApgcodeFloatsUnderThePresentRule(t *testing.T) {
	p := open(t, `setRule "rule":"HighLife"`)
	if reply, _ := p.send(`hold "how":"file"`, []byte(" xq4_153\n")); reply != `{"result":""}` {
		t.Fatal(reply)
	}
	p.ask("drop")
	p.expect("0 5 B36/S23 plane")
}
