package bridge

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

// A page sends a bridge requests, written as JSON without the braces.
type page struct {
	*Bridge
	t *testing.T
}

func open(t *testing.T, request string) page {
	b, err := New()
	if err != nil {
		t.Fatal(err)
	}
	p := page{b, t}
	p.ask(request)
	return p
}

func (p page) send(request string, data []byte) (reply string, replyData []byte) {
	op, fields, _ := strings.Cut(request, " ")
	text, replyData := p.Handle(fmt.Appendf(nil, `{"op":%q%s}`, op, strings.TrimSuffix(","+fields, ",")), data)
	return string(text), replyData
}

// ask returns a result, resuming a run until it has arrived.
func (p page) ask(request string) string {
	p.t.Helper()
	reply, _ := p.send(request, nil)
	for reply == `{"result":false}` && !strings.HasPrefix(request, "setRule") {
		reply, _ = p.send("resume", nil)
	}
	if !strings.HasPrefix(reply, `{"result":`) {
		p.t.Fatalf("%s: %s", request, reply)
	}
	return reply
}

func (p page) expect(want string) {
	p.t.Helper()
	if got := fmt.Sprint(p.work.Flat().Generation(), " ", p.work.Flat().Population(), " ", p.work.Flat().Rule(), " ", p.work.Flat().Board()); got != want {
		p.t.Fatalf("got %s, want %s", got, want)
	}
}

func TestTimeRunsBothWaysAndResetRestoresTheRule(t *testing.T) {
	p := open(t, `open "how":"library","name":"r-pentomino"`)
	p.ask(`goTo "generations":"1103"`)
	p.expect("1103 116 B3/S23 plane")
	p.ask(`goTo "generations":"1102"`)
	p.expect("1102 118 B3/S23 plane")
	p.ask(`setRule "rule":"Seeds"`)
	p.ask("reset")
	p.expect("0 5 B3/S23 plane")
	p.ask("undo")
	p.expect("1102 118 B2/S plane")
	p.ask("redo")
	p.ask(`advance "generations":"1180591620717411303424"`)
	p.expect("1180591620717411303424 116 B3/S23 plane")
}

func TestADragIsOneChangeAndGoingBackErasesNothing(t *testing.T) {
	p := open(t, `stroke "first":true`)
	p.ask(`stroke "dx":4,"dy":2`)
	p.ask(`stroke "x":"4","y":"2","dx":-1`)
	patterntest.AssertSame(t, p.work.Flat(), patterntest.Picture("O.... .OO.. ...OO"))
	p.ask("undo")
	p.expect("0 0 B3/S23 plane")
}

func TestAFrameHasADotForEachCellOrItsAge(t *testing.T) {
	p := open(t, `open "how":"library","name":"xp2_7"`)
	const frame = `frame "x":"-1","width":3,"height":3,"age":true`
	p.ask(frame)
	p.ask(`advance "generations":"3"`)
	reply, dots := p.send(frame, nil)
	if !bytes.Equal(dots, []byte{0, 0, 0, 1, 4, 1, 0, 0, 0}) || !strings.Contains(reply, `"ending":"oscillator","period":2`) {
		t.Errorf("got %v and %s", dots, reply)
	}
}

func TestARequestThatFailsChangesNothing(t *testing.T) {
	p := open(t, `open "how":"library","name":"glider","board":"torus:8x8"`)
	for _, request := range []string{
		"nonsense", `open "how":"file"`, `open "how":"library","name":"gosper-glider-gun","board":"torus:8x8"`,
		`setRule "rule":"B9"`, `goTo "generations":"-1"`, `goTo "generations":"x"`, `frame "width":-1`,
	} {
		if reply, _ := p.send(request, []byte("not a pattern")); !strings.HasPrefix(reply, `{"error":`) || strings.Contains(reply, "fault in Petri") {
			t.Errorf("%s: %s", request, reply)
		}
		p.expect("0 5 B3/S23 torus:8x8")
	}
}

func TestALinkAndAnArchiveHoldCellsRuleAndBoard(t *testing.T) {
	p := open(t, `open "how":"library","name":"glider","board":"walls:9x7","rule":"HighLife"`)
	_, link := p.send(`save "how":"link"`, nil)
	var archive bytes.Buffer
	packer := zip.NewWriter(&archive)
	member, _ := packer.Create("in/it.rle.gz")
	member.Write(link)
	packer.Close()
	other := open(t, "clear")
	if reply, _ := other.send("open", archive.Bytes()); !strings.Contains(reply, `["in/it.rle.gz"]`) {
		t.Fatal(reply)
	}
	other.ask(`open "how":"member","name":"in/it.rle.gz"`)
	other.expect("0 5 B36/S23 walls:9x7")
	patterntest.AssertSame(t, other.work.Flat(), p.work.Flat())
}

func TestEveryPatternFitsTheRoomThatItAsksFor(t *testing.T) {
	p := open(t, "clear")
	var reply struct {
		Result struct{ Patterns []listing }
	}
	if err := json.Unmarshal([]byte(p.ask("catalogue")), &reply); err != nil || len(reply.Result.Patterns) < 120 {
		t.Fatalf("%d patterns, %v", len(reply.Result.Patterns), err)
	}
	for _, e := range reply.Result.Patterns {
		p.ask(fmt.Sprintf(`open "how":"library","name":%q,"board":"torus:%d"`, e.Name, e.Room))
		if e.Name == "gosper-glider-gun" && e.Room != 48 {
			t.Errorf("the gun asks for %d", e.Room)
		}
	}
}

func TestObjectsAreLabelledWhereTheyStand(t *testing.T) {
	p := open(t, `open "how":"library","name":"pulsar"`)
	p.ask(`hold "how":"library","name":"block"`)
	p.ask(`moveHeld "x":"30","y":"1"`)
	p.ask("drop")
	want := `"labels":[{"name":"pulsar","area":{"x":"0","y":"0","width":"13","height":"13"}},{"name":"block","area":{"x":"30","y":"1","width":"2","height":"2"}}]`
	if got := p.ask("identify"); !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestAnObjectAcrossAJoinedEdgeIsLabelled(t *testing.T) {
	p := open(t, `setRule "board":"torus:10x10"`)
	p.ask(`hold "how":"library","name":"block"`)
	p.ask(`moveHeld "x":"4","y":"0"`)
	p.ask("drop")
	if got := p.ask("identify"); !strings.Contains(got, `"labels":[{"name":"block",`) {
		t.Errorf("got %s", got)
	}
}

func TestARetractedStrokeLeavesNoTrace(t *testing.T) {
	p := open(t, `stroke "first":true`)
	p.ask("undo")
	p.ask(`stroke "first":true,"x":"9"`)
	p.ask("retract")
	p.expect("0 0 B3/S23 plane")
	p.ask("redo")
	patterntest.AssertSame(t, p.work.Flat(), patterntest.Picture("O"))
}
