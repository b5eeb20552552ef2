package bridge

import (
	"fmt"
	"math/big"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/pattern"
)

// What several operations share.

type nothing struct{}

// A number crosses as a string, since JavaScript's own lose digits.
type number big.Int

func numberOf(n *big.Int) number { return number(*n) }

func (n number) big() *big.Int { return (*big.Int)(&n) }

func (n number) MarshalText() ([]byte, error) { return n.big().MarshalText() }

func (n *number) UnmarshalText(text []byte) error {
	const longest = 3000
	if len(text) <= longest {
		if _, ok := (*big.Int)(n).SetString(string(text), 10); ok {
			return nil
		}
	}
	return fmt.Errorf("%.40q is not a whole number", text)
}

type cell struct {
	X number `json:"x"`
	Y number `json:"y"`
}

type area struct {
	cell
	Width  number `json:"width"`
	Height number `json:"height"`
}

// areaOf returns nil for an empty rectangle.
func areaOf(r pattern.Rect) *area {
	if r.Empty() {
		return nil
	}
	return &area{cell{numberOf(r.X), numberOf(r.Y)}, numberOf(r.Width), numberOf(r.Height)}
}

func (a *area) rect() pattern.Rect {
	if a == nil {
		return pattern.Rect{}
	}
	return pattern.Rect{X: a.X.big(), Y: a.Y.big(), Width: a.Width.big(), Height: a.Height.big()}
}

// A preview is a small picture: the x, y, length and state of each run of cells in turn.
type preview struct {
	Width  int64   `json:"width"`
	Height int64   `json:"height"`
	Runs   []int64 `json:"runs"`
}

func previewOf(p pattern.Pattern, g grid.Grid) preview {
	const mostRuns = 5000
	window := workspace.Anchored(p.Bounds(), g)
	_, _, width, height, _ := window.Int64()
	shown := preview{width, height, []int64{}}
	for run := range pattern.Runs(p, window) {
		if shown.Runs = append(shown.Runs, run.X, run.Y, run.Length, int64(run.State)); len(shown.Runs) >= 4*mostRuns {
			break
		}
	}
	return shown
}

// Strings of which the page knows every value; the generator lists them.
type (
	gridName      string
	edges         string
	ending        string
	sourceKind    string
	saveFormat    string
	pictureFormat string
	machineKind   string
	kind          string
	edenQuestion  string
	cause         string
	beginning     string
	background    string
)
