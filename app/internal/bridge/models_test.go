package bridge

import (
	"bytes"
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/internal/presets"
	"github.com/petri-life/petri/render/music"
)

func TestEveryModelAndBlockRuleBeginsWithCellsOnABoard(t *testing.T) {
	p := open(t, `open "how":"library","name":"glider"`)
	for _, preset := range presets.Flat() {
		if preset.Family == "model" || preset.Family == "margolus" {
			p.ask(`setRule "how":"choose","rule":"` + preset.Notation + `"`)
			if p.work.Flat().Population().Int64() < 50 || !p.work.Flat().Board().Sized() || p.work.Flat().Generation().Sign() != 0 {
				t.Errorf("%s begins with %v cells on %v", preset.Name, p.work.Flat().Population(), p.work.Flat().Board())
			}
			p.has(`frame`, `"readings":{"counts":["`)
			p.ask(`advance "generations":"3"`)
		}
	}
}

func TestALowerTopSpeedKeepsEveryCar(t *testing.T) {
	p := open(t, `setRule "rule":"traffic"`)
	p.ask(`advance "generations":"50"`)
	p.ask(`adjust "name":"speed","value":"3","first":true`)
	p.ask(`adjust "name":"speed","value":"1"`)
	p.expect("50 3060 traffic,speed=1,slowdown=0.3,density=0.2,seed=1 tube:300x0")
	p.has(`frame`, `"counts":["240",`)
	p.ask("undo")
	p.expect("50 3060 traffic,speed=5,slowdown=0.3,density=0.2,seed=1 tube:300x0")
	p.ask(`adjust "name":"density","value":"0.5","first":true`)
	p.expect("0 150 traffic,speed=5,slowdown=0.3,density=0.5,seed=1 tube:300x0")
}

func TestAdjustingLeavesAnEmptyBoardEmpty(t *testing.T) {
	p := open(t, `setRule "rule":"heat"`)
	p.ask("clear")
	p.ask(`adjust "name":"rate","value":"0.5","first":true`)
	if reply, _ := p.send(`adjust "name":"rate","value":"2","first":true`, nil); !strings.Contains(reply, "from 0 to 1") {
		t.Error(reply)
	}
	p.expect("0 0 heat,rate=0.5,radius=24,seed=1 walls:256x256")
}

func TestTheChordsAreThoseOfTheTune(t *testing.T) {
	for _, start := range []string{
		`open "how":"library","name":"acorn"`, `open "how":"library","name":"glider","rule":"AntiLife:T10"`,
		`setRule "rule":"traffic"`, `setRule "rule":"traffic:T40,5"`, `setRule "rule":"gas:P20"`,
	} {
		recorded, p := open(t, start), open(t, start)
		tune, err := music.Record(t.Context(), recorded.work.Flat().Universe, big.NewInt(12), "blues")
		if err != nil {
			t.Fatal(err)
		}
		for generation, chord := range tune {
			var want []byte
			for _, note := range chord {
				want = append(want, note.Pitch, note.Velocity)
			}
			if reply, got := p.send(`chord "how":"blues"`, nil); !bytes.Equal(got, want) {
				t.Fatalf("%s at %d: %s %v, want %v", start, generation, reply, got, want)
			}
			p.ask(`advance "generations":"1"`)
		}
		patterntest.AssertSame(t, p.work.Flat().Universe, recorded.work.Flat().Universe)
	}
}

func TestAFarFlungPatternIsSilent(t *testing.T) {
	p := open(t, `open "how":"library","name":"r-pentomino"`)
	p.ask(`advance "generations":"1180591620717411303424"`)
	if reply, notes := p.send(`chord "how":"major"`, nil); reply != `{"result":null}` || notes != nil {
		t.Error(reply, notes)
	}
}
