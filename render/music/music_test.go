package music

import (
	"bytes"
	"math/big"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

func TestColumnsClimbTheScaleAndGoRound(t *testing.T) {
	before, after := patterntest.Picture("O"), patterntest.Picture("OOO............O ..O")
	for scale, want := range map[string][]Note{
		"pentatonic": {{48, 64}, {50, 64}, {52, 76}},
		"minor":      {{50, 64}, {51, 76}, {74, 64}},
	} {
		semitones, _ := semitonesOf(scale)
		if got := chordOf(before, after, semitones); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", scale, got, want)
		}
	}
	left := pattern.Translate(before, big.NewInt(-1), new(big.Int))
	if got := chordOf(&pattern.Bitmap{}, left, scales[0].semitones); !slices.Equal(got, []Note{{81, 64}}) {
		t.Errorf("column -1 gives %v", got)
	}
}

func TestAnotherProgramReadsTheFile(t *testing.T) {
	u, err := universe.New(patterntest.Picture("OOO"), universe.Options{})
	if err != nil {
		t.Fatal(err)
	}
	tune, err := Record(t.Context(), u, big.NewInt(2), "major")
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := append(tune, make(Tune, 400)...).WriteMIDI(&file, "Blinker", 100); err != nil {
		t.Fatal(err)
	}
	reader := exec.Command(patterntest.Program(t, "midicsv"))
	reader.Stdin = &file
	got, err := reader.Output()
	want := `0, 0, Header, 0, 1, 96
		1, 0, Start_track
		1, 0, Title_t, "Blinker"
		1, 0, Tempo, 600000
		1, 0, Program_c, 0, 11
		1, 0, Note_on_c, 0, 50, 76
		1, 48, Note_off_c, 0, 50, 0
		1, 48, Note_on_c, 0, 48, 64
		1, 48, Note_on_c, 0, 52, 64
		1, 96, Note_off_c, 0, 48, 0
		1, 96, Note_off_c, 0, 52, 0
		1, 19296, End_track
		0, 0, End_of_file`
	if err != nil || !slices.Equal(strings.Fields(string(got)), strings.Fields(want)) {
		t.Errorf("midicsv gives %v:\n%s", err, got)
	}
}
