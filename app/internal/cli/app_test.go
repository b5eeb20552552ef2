package cli

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/petri-life/petri/app/internal/bridge"
)

// askApp opens a file in the app's core, and returns its verdict, or "" if it refuses.
func askApp(t *testing.T, text, request string) string {
	b, err := bridge.New()
	if err != nil {
		t.Fatal(err)
	}
	b.Handle([]byte(`{"op":"open","how":"file"}`), []byte(text))
	_, copied := b.Handle([]byte(`{"op":"save","how":"link"}`), nil) // questions are put to a copy
	b.Handle([]byte(`{"op":"open","how":"file"}`), copied)
	var reply struct{ Result struct{ Verdict string } }
	answer, _ := b.Handle([]byte(request), nil)
	if err := json.Unmarshal(answer, &reply); err != nil {
		t.Fatal(err)
	}
	return reply.Result.Verdict
}

func TestTheAppAndEdenAgreeOnEveryBoard(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 1)), map[string]int{}
	for _, notation := range []string{"B3/S23", "AntiLife", "Strobe", "B2/S"} {
		for _, suffix := range []string{"", ":T4,4", ":P4,4", ":P6,5", ":T0,4", ":K4*,4", ":S4", ":T4+1,4"} {
			for generation := range 4 {
				text := fmt.Sprintf("#CXRLE Gen=%d\nx = 4, y = 4, rule = %s%s\n", generation, notation, suffix)
				for i := range 16 {
					text += string("bo"[random.IntN(2)]) + strings.Repeat("$", i%4/3)
				}
				text += "!"
				want := strings.TrimSpace(petri(t.Context(), text, "eden").stdout)
				if got := askApp(t, text, `{"op":"eden"}`); got != want {
					t.Errorf("the app says %q and the command %q of\n%s", got, want, text)
				}
				seen[want]++
			}
		}
	}
	if min(seen["Evolved"], seen["Created"], seen[""]) < 10 {
		t.Errorf("the sample is lopsided: %v", seen)
	}
}

func TestTheAppsQuestionKnowsTheWalls(t *testing.T) {
	const cells = "\nobo4bo$b2o4bo$2o3bo$b3o2bo$o3b2obo$4bobo$bobo$b2o!"
	const all, corner = `{"op":"eden"}`, `{"op":"eden","area":{"x":"-4","y":"-4","width":"2","height":"2"}}`
	for _, c := range []struct{ suffix, request, want string }{
		{":P8,8", all, "Created"}, {"", all, "Evolved"}, {":P8,8", corner, "Created"}, {":T8,8", corner, "Evolved"}, {":T900,900", corner, "Evolved"},
	} {
		if got := askApp(t, "x = 8, y = 8, rule = B3/S23"+c.suffix+cells, c.request); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
