package pattern_test

import (
	"maps"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

// A model is the plainest possible pattern: the state of each live cell.
type model map[[2]int64]uint8

// position reaches across several tiles on both sides of the origin.
var position = rapid.Int64Range(-140, 140)

func drawBitmap(t *rapid.T) (*pattern.Bitmap, model) {
	bitmap, cells := &pattern.Bitmap{}, model{}
	for range rapid.IntRange(0, 20).Draw(t, "runs") {
		run := pattern.Run{
			X: position.Draw(t, "x"), Y: position.Draw(t, "y"),
			Length: rapid.Int64Range(1, 140).Draw(t, "length"), State: rapid.Uint8().Draw(t, "state"),
		}
		bitmap.SetRun(run)
		for x := range run.Length {
			cells[[2]int64{run.X + x, run.Y}] = run.State
		}
	}
	maps.DeleteFunc(cells, func(_ [2]int64, state uint8) bool { return state == 0 })
	return bitmap, cells
}

func TestBitmapHoldsWhatWasDrawn(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		bitmap, cells := drawBitmap(t)
		var bounds pattern.Rect
		for at, state := range cells {
			bounds = bounds.Union(pattern.NewRect(at[0], at[1], 1, 1))
			if got := bitmap.At(at[0], at[1]); got != state {
				t.Fatalf("cell %v has state %d; want %d", at, got, state)
			}
		}
		if bitmap.Population().Int64() != int64(len(cells)) || !bitmap.Bounds().Equal(bounds) {
			t.Fatalf("got %v cells, %v; want %d, %v", bitmap.Population(), bitmap.Bounds(), len(cells), bounds)
		}
	})
}

func TestRunsAreTheCellsInsideTheWindow(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		bitmap, cells := drawBitmap(t)
		side := rapid.Int64Range(0, 300)
		left, top, width, height := position.Draw(t, "left"), position.Draw(t, "top"), side.Draw(t, "width"), side.Draw(t, "height")
		got, want := model{}, model{}
		for at, state := range cells {
			if x, y := at[0]-left, at[1]-top; 0 <= x && x < width && 0 <= y && y < height {
				want[[2]int64{x, y}] = state
			}
		}
		for run := range pattern.Runs(bitmap, pattern.NewRect(left, top, width, height)) {
			for x := range run.Length {
				got[[2]int64{run.X + x, run.Y}] = run.State
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got %v; want %v", got, want)
		}
	})
}

func TestRunsJoinAcrossTilesAndComeInReadingOrder(t *testing.T) {
	want := []pattern.Run{{X: 60, Length: 100, State: 1}, {X: 160, Length: 2, State: 3}, {Y: 1, Length: 1, State: 1}, {Y: 70, Length: 5, State: 2}}
	var bitmap pattern.Bitmap
	for _, run := range slices.Backward(want) {
		bitmap.SetRun(run)
	}
	if got := slices.Collect(pattern.Runs(&bitmap, bitmap.Bounds())); !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}

func TestDrawBitsStraddlesTiles(t *testing.T) {
	var got, want pattern.Bitmap
	got.DrawBits(-2, 5, 1<<63|0b101)
	for _, x := range []int64{-2, 0, 61} {
		want.Set(x, 5, 1)
	}
	patterntest.AssertSame(t, &got, &want)
}

func TestMemoryFollowsTheLiveArea(t *testing.T) {
	var bitmap pattern.Bitmap
	bitmap.Set(0, 0, 1)
	bitmap.Set(1e15, -1e15, 1)
	if bitmap.Bytes() > 4096 {
		t.Errorf("two distant cells take %d bytes", bitmap.Bytes())
	}
}

func TestTranslateIsExactBeyondInt64(t *testing.T) {
	glider := patterntest.Picture(`
		.O.
		..O
		OOO`)
	far := new(big.Int).Lsh(big.NewInt(1), 70)
	back := new(big.Int).Neg(far)
	moved := pattern.Translate(glider, far, back)
	if bounds := moved.Bounds(); bounds.X.Cmp(far) != 0 || bounds.Y.Cmp(back) != 0 {
		t.Errorf("the glider is at %v", bounds)
	}
	if pattern.At(moved, new(big.Int).Add(far, big.NewInt(1)), back) != 1 || pattern.At(moved, big.NewInt(1), big.NewInt(0)) != 0 {
		t.Error("the glider's top cell has not moved with it")
	}
	patterntest.AssertSame(t, pattern.Crop(moved, moved.Bounds()), glider)
	patterntest.AssertSame(t, pattern.Translate(moved, back, far), glider)
}

func TestEqualSeesPlaceShapeAndState(t *testing.T) {
	diagonal := patterntest.Picture("O. .O")
	for name, other := range map[string]pattern.Pattern{
		"moved":     patterntest.Picture(".O. ..O"),
		"mirrored":  patterntest.Picture(".O O."),
		"recolored": patterntest.Picture("2. .O"),
		"empty":     &pattern.Bitmap{},
	} {
		if pattern.Equal(diagonal, other) {
			t.Errorf("the %s pattern counts as equal", name)
		}
	}
	erased := patterntest.Picture("O7 .O")
	erased.Set(1, 0, 0)
	patterntest.AssertSame(t, erased, diagonal)
}
