package cli

import (
	"fmt"
	"math"
	"time"
)

// A forecast tells how long work has left, if it has lately kept a steady pace. HashLife often does not:
// it may cover most of a run in its last step.
type forecast struct{ marks []mark }

// A mark is the share of the work that was done at some time.
type mark struct {
	at   time.Time
	done float64
}

// left takes a report, and returns words such as "about 5 min left", or "" if nothing can be said.
func (f *forecast) left(now time.Time, done float64) string {
	const gap, least, most, tolerance = time.Second, 5, 120, 1.3
	if n := len(f.marks); n == 0 || now.Sub(f.marks[n-1].at) >= gap {
		f.marks = append(f.marks[max(n-most, 0):], mark{now, done})
	}
	n := len(f.marks)
	if n < least {
		return ""
	}
	pace := func(from, to mark) float64 { return (to.done - from.done) / to.at.Sub(from.at).Seconds() }
	earlier, later := pace(f.marks[0], f.marks[n/2]), pace(f.marks[n/2], f.marks[n-1])
	if later <= 0 || max(earlier, later) > tolerance*min(earlier, later) {
		return ""
	}
	return roughly((1-done)/later) + " left"
}

func roughly(seconds float64) string {
	for _, unit := range []struct {
		name          string
		seconds, most float64
	}{{"s", 1, 90}, {"min", 60, 90}, {"h", 3600, 48}, {"days", 86400, 365}} {
		if n := math.Ceil(seconds / unit.seconds); n <= unit.most {
			return fmt.Sprintf("about %.0f %s", n, unit.name)
		}
	}
	return "over a year"
}
