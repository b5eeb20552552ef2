package universe

import (
	"testing"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// The answers are those of bgolly 5.1 for a soup of all states, after four generations: the
// population, and the sum of each state times 1+x+1000y, counting from the top left live cell.
func TestSoupsOfAllStatesAreAsInGolly5(t *testing.T) {
	const side = 200
	for notation, want := range map[string][2]int64{
		"JvN29":                                {21764, 31442233723},
		"Nobili32":                             {21765, 33424685250},
		"Hutton32":                             {21717, 34099347878},
		"B2-a3/S12History":                     {34266, 9089495569},
		"LifeSuper":                            {22082, 11052372726},
		"B245/S3HSuper":                        {27776, 10276296110},
		"LifeInvestigator":                     {20400, 20764505810},
		"B0123478/S01234678History":            {23881, 7289733289},
		"MAPK2ZlT3fLfPNEhEpbhIY9YgHistory":     {37101, 9009456759},
		"R2,C3,M1,S20..40,B25..33,NG":          {4687, 535426071},
		"R2,C2,S20-50,B0-5,25-33,NG":           {17061, 1767195406},
		"R2,C2,S3-5,B3-4,N@8A1C91L":            {18943, 1942131217},
		"R1,C3,S3-9,B4-7,NW12A312921,021":      {19878, 2687327753},
		"R1,C3,S8-12,B10-11,NW111101111,120":   {24025, 3177454232},
		"R1,C2,S0-4,B2-3,NW010281030200020182": {15341, 1595970251},
		"R3,C2,S0-6,B0,7-9,NB":                 {13277, 1373352081},
	} {
		r, soup, random := rule.MustParse(notation), new(pattern.Bitmap), int64(1)
		for i := range int64(side * side) {
			random = (random*1103515245 + 12345) % (1 << 31)
			soup.Set(i%side, i/side, uint8(random>>30*(random>>8%int64(r.States()))))
		}
		var got [2]int64
		u := stepped(t, soup, Options{Rule: r}, 4)
		for run := range pattern.Runs(u, u.Bounds()) {
			for x := run.X; x < run.X+run.Length; x++ {
				got[0], got[1] = got[0]+1, got[1]+int64(run.State)*(1+x+1000*run.Y)
			}
		}
		if got != want {
			t.Errorf("%s gives %v, want %v", notation, got, want)
		}
	}
}
