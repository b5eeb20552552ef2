package analysis_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// Patterns, as the bodies of RLE files.
const (
	glider         = "bo$2bo$3o!"
	rPentomino     = "b2o$2o$bo!"
	diehard        = "6bo$2o$bo3b3o!"
	pentadecathlon = "2bo4bo$2ob4ob2o$2bo4bo!"
	pulsar         = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"
	gosperGun      = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
)

// rle reads RLE, with or without its header.
func rle(t *testing.T, text string) *format.File {
	t.Helper()
	if !strings.Contains(text, "x = ") {
		text = "x = 0, y = 0\n" + text
	}
	file, err := format.Read(strings.NewReader(text), format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func identify(t *testing.T, file *format.File, limit int64) analysis.Result {
	t.Helper()
	running := universe.Options{Rule: file.Rule, Board: file.Board, Generation: file.Generation}
	result, err := analysis.Identify(t.Context(), file.Cells, analysis.Options{Options: running, Limit: limit})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// verdict returns a text such as "spaceship p4 (1,1) from 0, 5 cells xq4_153".
func verdict(r analysis.Result) string {
	text := string(r.Kind)
	if r.Period != 0 {
		text += fmt.Sprint(" p", r.Period)
	}
	if r.Dx != 0 || r.Dy != 0 {
		text += fmt.Sprintf(" (%d,%d)", r.Dx, r.Dy)
	}
	return strings.TrimSpace(fmt.Sprintf("%s from %v, %v cells %s", text, r.Since, r.Population, r.Apgcode))
}

func counts(r analysis.Result) map[string]int {
	counted := map[string]int{}
	for _, object := range r.Objects {
		counted[object.Apgcode] = object.Count
	}
	return counted
}

func TestWellKnownFates(t *testing.T) {
	for _, c := range []struct{ name, rle, want string }{
		{"nothing", "!", "extinct from 0, 0 cells"},
		{"diehard", diehard, "extinct from 130, 0 cells"},
		{"block", "2o$2o!", "still-life p1 from 0, 4 cells xs4_33"},
		{"pre-block", "2o$o!", "still-life p1 from 1, 4 cells xs4_33"},
		{"beehive", "b2o$o2bo$b2o!", "still-life p1 from 0, 6 cells xs6_696"},
		{"loaf", "b2o$o2bo$bobo$2bo!", "still-life p1 from 0, 7 cells xs7_2596"},
		{"ship-tie", "2o$obo$b2o$3b2o$3bobo$4b2o!", "still-life p1 from 0, 12 cells xs12_g8o653z11"},
		{"blinker", "3o!", "oscillator p2 from 0, 3 cells xp2_7"},
		{"toad", "b3o$3o!", "oscillator p2 from 0, 6 cells xp2_7e"},
		{"beacon", "2o$2o$2b2o$2b2o!", "oscillator p2 from 0, 8 cells xp2_318c"},
		{"pulsar", pulsar, "oscillator p3 from 0, 48 cells xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"},
		{"pentadecathlon", pentadecathlon, "oscillator p15 from 0, 12 cells xp15_4r4z4r4"},
		{"glider", glider, "spaceship p4 (1,1) from 0, 5 cells xq4_153"},
		{"LWSS", "o2bo$4bo$o3bo$b4o!", "spaceship p4 (2,0) from 0, 9 cells xq4_6frc"},
		{"Gosper's gun", gosperGun, "gun p30 from 0, 36 cells"},
		{"R-pentomino", rPentomino, "ash p1 from 1103, 116 cells"},
		{"acorn", "bo$3bo$2o2b3o!", "ash p1 from 5206, 633 cells"},
		{"switch engine", "bobo$o$bo2bo$3b3o!", "ash p1 from 3911, 842 cells"},
		{"rabbits", "o3b3o$3o2bo$bo!", "ash p1 from 17331, 1744 cells"},
		{"a recorded generation", "#CXRLE Gen=1000\nx = 8, y = 3\n" + diehard, "extinct from 1130, 0 cells"},
		{"a rule with B1", "x = 1, y = 1, rule = B1/S\no!", "growing from 0, 1 cells"},
		{"block across the seams", "x = 8, y = 8, rule = B3/S23:T8,8\no6bo7$o6bo!", "still-life p1 from 0, 4 cells xs4_33"},
		{"blinker across a seam", "x = 8, y = 8, rule = B3/S23:T8,8\n2o5bo!", "oscillator p2 from 0, 3 cells xp2_7"},
		{"glider round a torus", "x = 3, y = 3, rule = B3/S23:T20,20\n" + glider, "oscillator p80 from 0, 5 cells"},
		{"glider into a corner", "x = 3, y = 3, rule = B3/S23:P20,20\n" + glider, "still-life p1 from 35, 4 cells xs4_33"},
	} {
		if got := verdict(identify(t, rle(t, c.rle), 0)); got != c.want {
			t.Errorf("%s: got %s; want %s", c.name, got, c.want)
		}
	}
}

func TestObjectsCountAsOnCatagolue(t *testing.T) {
	for text, want := range map[string]map[string]int{
		rPentomino:     {"xs4_33": 8, "xq4_153": 6, "xs6_696": 4, "xp2_7": 4, "xs5_253": 1, "xs7_2596": 1, "xs6_356": 1},
		"2ob2o$2ob2o!": {"xs4_33": 2},  // a bi-block
		"3o$bo!":       {"xp2_7": 4},   // becomes a traffic light
		gosperGun:      {"xq4_153": 1}, // in a period
		pulsar:         {"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": 1},
	} {
		if got := counts(identify(t, rle(t, text), 0)); !maps.Equal(got, want) {
			t.Errorf("%s: got %v; want %v", text, got, want)
		}
	}
}

// The last changes of the first five leave the population as it is. The figures are LifeWiki's.
func TestLifespansAreThePublishedOnes(t *testing.T) {
	for name, want := range map[string]int64{
		"switchengine": 3911, "7468m": 7468, "blom": 23314, "edna": 31192, "40514m": 40514, "bheptomino": 148, "multuminparvo": 3933,
	} {
		if got := identify(t, collected(t, "lifewiki-rle.zip:"+name+".rle"), 0); got.Kind != outcome.Ash || got.Since.Int64() != want {
			t.Errorf("%s: got %s; want ash from %d", name, verdict(got), want)
		}
	}
}

func TestSteadyPopulationIsNotAshWhileAGliderIsOnItsWay(t *testing.T) {
	got := identify(t, rle(t, "bo$2bo$3o498$500b2o$500b2o!"), 0)
	if got.Kind == outcome.Unknown || got.Since.Int64() < 1900 {
		t.Errorf("got %s; the glider needs about 2000 generations to reach the block", verdict(got))
	}
}

func TestFarOffPatternIsTheSame(t *testing.T) {
	file, far := rle(t, rPentomino), new(big.Int).Lsh(big.NewInt(1), 100)
	near := verdict(identify(t, file, 0))
	file.Cells = pattern.Translate(file.Cells, far, far)
	if got := verdict(identify(t, file, 0)); got != near {
		t.Errorf("got %s; want %s", got, near)
	}
}

func TestLimitIsExact(t *testing.T) {
	for _, c := range []struct {
		rle   string
		limit int64
		kind  string
		since int64
	}{
		{diehard, 129, outcome.Unknown, 129},
		{diehard, 130, outcome.Extinct, 130},
		{pentadecathlon, 30, outcome.Oscillator, 0},
		{glider, 4, outcome.Spaceship, 0},
		{rPentomino, 1001, outcome.Unknown, 1001},
		{rPentomino, 1111, outcome.Ash, 1103},
	} {
		if got := identify(t, rle(t, c.rle), c.limit); got.Kind != c.kind || got.Since.Int64() != c.since {
			t.Errorf("%s within %d: got %s; want %s at %d", c.rle, c.limit, verdict(got), c.kind, c.since)
		}
	}
}

func TestCheckPeriodFindsTheLeastOrRefutes(t *testing.T) {
	for _, c := range []struct {
		rle    string
		period int64
		want   string
	}{
		{glider, 400_000_000, "spaceship p4 (1,1) from 0, 5 cells xq4_153"},
		{pentadecathlon, 300_000_000, "oscillator p15 from 0, 12 cells xp15_4r4z4r4"},
		{pentadecathlon, 300_000_001, "unknown from 0, 12 cells"},
		{gosperGun, 30, "unknown from 0, 36 cells"},
	} {
		got, err := analysis.CheckPeriod(t.Context(), rle(t, c.rle).Cells, c.period, universe.Options{})
		if err != nil || verdict(got) != c.want {
			t.Errorf("%s after %d: got %s, %v; want %s", c.rle, c.period, verdict(got), err, c.want)
		}
	}
}

func TestIdentifyStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := analysis.Identify(ctx, rle(t, rPentomino).Cells, analysis.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFatesOfCollectedPatterns(t *testing.T) {
	for member, want := range map[string]string{
		"lifep.zip:MAKEHSLR.LIF":              "oscillator p3 from 656,",
		"lifewiki-rle.zip:blinkerpuffer1.rle": "puffer p8 (",
		"lifewiki-rle.zip:p144gun.rle":        "gun p144 from 0,",
	} {
		if got := verdict(identify(t, collected(t, member), 0)); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s; want %s", member, got, want)
		}
	}
}

// For much of its period only gliders move in this gun.
func TestGunThatLooksIdleFiresInItsPeriod(t *testing.T) {
	got := identify(t, collected(t, "lifewiki-rle.zip:bistableswitchgun.rle"), 0)
	if got.Kind != outcome.Gun || counts(got)["xq4_153"] == 0 {
		t.Errorf("got %s, which fires %v", verdict(got), got.Objects)
	}
}

func collected(t *testing.T, member string) *format.File {
	t.Helper()
	archive, name, _ := strings.Cut(member, ":")
	file, err := format.ReadFile(patterntest.Shared(t, "collections/"+archive)+":"+name, format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file
}
