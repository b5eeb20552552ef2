package tui

import (
	"strings"
	"testing"
)

func TestABoardAloneKeepsTheRule(t *testing.T) {
	v := watch(t, "OOO", "Row")
	for _, step := range [][2]string{
		{"HighLife", "HighLife   Row"}, {"torus:20x12", "HighLife, torus:20x12"}, {"plane", "HighLife   Row"},
		{":T30,30", "HighLife, torus:30x30"}, {"torus:wide", "HighLife, torus:30x30"}, {"Seeds:P9,8", "Seeds, walls:9x8"},
	} {
		v.keys("u" + step[0] + "\r")
		v.shows(step[1])
		v.has("OOO")
	}
	v.keys("lbays-glider\rutorus:20x20x20\r")
	v.shows(", torus:20x20x20")
}

func TestGroupTitlesMatchAtTheStartOfAWord(t *testing.T) {
	for _, c := range []struct{ typed, shows, lacks string }{
		{"Hi", "HighLife", "things"}, {"Hi", "LifeHistory", "machines"}, {"real th", "things", "HighLife"}, {"mach", "JvN29", "things"},
	} {
		v := watch(t, "O", "")
		v.keys("u" + c.typed)
		if screen := v.View().Content; !strings.Contains(screen, c.shows) || strings.Contains(screen, c.lacks) {
			t.Errorf("want %+v on the screen:\n%s", c, screen)
		}
	}
}

func TestSelectingEndsWithThePattern(t *testing.T) {
	for _, keys := range []string{"lglider\r", "lbays-glider\r", "u3D4,5/5\r"} {
		v := watch(t, "O", "")
		v.keys("v")
		v.shows("The mouse selects")
		if v.keys(keys); strings.Contains(v.View().Content, "The mouse selects") {
			t.Errorf("the mouse still selects after %q", keys)
		}
	}
}

func TestFlatKeysSayWhyTheyDoNothingInSpace(t *testing.T) {
	v := watch(t, "O", "")
	v.keys("lbays-glider\r")
	for _, key := range "vVtTeEmMkx" {
		v.keys(string(key))
		v.shows("only in two dimensions")
	}
	v.keys("P")
	v.shows("Slice z=")
}

func TestItGoesToAnyGenerationAndUndoesThat(t *testing.T) {
	v := watch(t, ".O. ..O OOO", "")
	v.keys("g2^70\r")
	v.shows("Generation 1.18059e+21")
	v.keys("g4\r")
	v.has(".... ..O. ...O .OOO")
	v.keys("z")
	v.shows("Generation 1.18059e+21")
	v.keys("gsoon\r")
	v.shows("not a whole number")
}

func TestASlipInANameGetsASuggestion(t *testing.T) {
	for typed, want := range map[string]string{"lpulsra": "pulsar", "uhihglife": "HighLife"} {
		v := watch(t, "O", "")
		v.keys(typed)
		v.shows(want + "  Did you mean this?")
		v.keys("\r")
		v.shows("did you mean", want)
	}
}
