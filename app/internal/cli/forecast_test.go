package cli

import (
	"math"
	"testing"
	"time"
)

func TestOnlyASteadyPaceGivesAForecast(t *testing.T) {
	for want, done := range map[string]func(seconds float64) float64{
		"about 54 s left":   func(s float64) float64 { return s / 64 },
		"about 17 min left": func(s float64) float64 { return s / 1024 },
		"over a year left":  func(s float64) float64 { return s / 1e12 },
		"":                  func(s float64) float64 { return math.Exp2(s - 20) },
	} {
		var f forecast
		got := ""
		for tick := range 41 {
			seconds := float64(tick) / 4
			if got = f.left(time.Unix(0, int64(seconds*1e9)), done(seconds)); got != "" && seconds < 4 {
				t.Errorf("after %v s it says %q", seconds, got)
			}
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
