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
			_, text := p.send(`save "how":"text",`+areaField(area), nil)
			p.ask(`erase ` + areaField(area))
			if reply, _ := p.send(`hold "how":"file","name":"clipboard"`, text); reply != `{"result":""}` {
				t.Fatalf("%s of %s", reply, text)
			}
			cut, held := pattern.Within(whole, area).Bounds(), p.work.Held()
			if held.Frame.Width.Int64() > 8 || held.Frame.Height.Int64() > 8 { // a cell more keeps triangles and blocks in step
				t.Errorf("the piece's frame is %v, from %s", held.Frame, text)
			}
			at := held.Cells.Bounds()
			p.ask(fmt.Sprintf(`nudgeHeld "dx":%d,"dy":%d`, cut.X.Int64()-at.X.Int64(), cut.Y.Int64()-at.Y.Int64()))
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
