// Package outcome names the words in which the library says what becomes of a cell and of a pattern.
package outcome

// The values of universe.Fate.Cause.
const (
	Birth        = "birth"
	Barren       = "barren"
	Survival     = "survival"
	Loneliness   = "loneliness"
	Overcrowding = "overcrowding"
	Mismatch     = "mismatch"
	Transition   = "transition"
)

// The values of analysis.Result.Kind. Package repeat tells the first five apart.
const (
	Unknown    = "unknown"
	Extinct    = "extinct"
	StillLife  = "still-life"
	Oscillator = "oscillator"
	Spaceship  = "spaceship"
	Ash        = "ash"
	Gun        = "gun"
	Puffer     = "puffer"
	Growing    = "growing"
)

// The values of universe.Stability.Kind, with Extinct.
const (
	Unsettled = "unsettled"
	Still     = "still"
	Periodic  = "periodic"
)

// Stability returns the value of universe.Stability.Kind for what package repeat finds in place.
func Stability(kind string) string {
	switch kind {
	case Extinct:
		return Extinct
	case StillLife:
		return Still
	case Oscillator:
		return Periodic
	}
	return Unsettled
}
