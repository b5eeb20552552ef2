package font

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

func TestPolishLettersHaveTheirMarksHoweverTheyAreTyped(t *testing.T) {
	want := patterntest.Picture(`
		..........O........
		..O......O.........
		...................
		OOOOO...OOOO.......
		....O..O...........
		...O...O.......OOO.
		..O.....OOO...O...O
		.O.........O..OOOOO
		O..........O..O....
		OOOOO..OOOO....OOOO
		.................O.
		.................OO`)
	for _, text := range []string{"ŻŚę", " Z\u0307S\u0301e\u0328\n"} {
		dots, err := Set(text)
		if err != nil {
			t.Fatal(err)
		}
		patterntest.AssertSame(t, pattern.Crop(dots, dots.Bounds()), want)
	}
}

func TestEachCharacterLooksLikeNoOther(t *testing.T) {
	all, seen := []rune("ĄĆĘŁŃÓŚŹŻąćęłńóśźż♥"), map[string]rune{}
	for r := '!'; r <= '~'; r++ {
		all = append(all, r)
	}
	for _, r := range all {
		dots, err := Set("|" + string(r))
		if err != nil {
			t.Fatal(err)
		}
		if other, twice := seen[patterntest.Draw(dots)]; twice {
			t.Errorf("%c looks like %c", r, other)
		}
		seen[patterntest.Draw(dots)] = r
	}
}

func TestAnUnknownLetterIsNamed(t *testing.T) {
	if _, err := Set("Grüße"); err == nil || !strings.Contains(err.Error(), "'ü'") {
		t.Error(err)
	}
}
