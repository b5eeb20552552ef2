package render

import (
	"context"
	"errors"
	"image"
	"image/gif"
	"math/big"
	"time"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render/internal/pace"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// Motion says which generations an animation shows.
type Motion struct {
	// Generations is the last one, counting from the first. If it is nil, an oscillator
	// or spaceship loops exactly one period, and anything else runs for 100 generations.
	Generations *big.Int
	// Every is the generations from frame to frame. If it is nil, that is 1, or as
	// many as keep a long run to 1000 frames.
	Every  *big.Int
	Follow bool          // keep the pattern in view as it moves
	Delay  time.Duration // for which a frame shows; 0 means a tenth of a second
}

// A film is an animation being made.
type film struct {
	Motion
	tiling
	options Options
	first   pattern.Pattern
	running universe.Options
	period  int64       // 0 unless the pattern repeats from the start
	move    repeat.Move // in one period
	warmUp  *big.Int    // generations before the first frame
	times   []*big.Int  // of the frames, from the first
}

// Animate returns a GIF that loops for ever, of a pattern as it runs.
func Animate(ctx context.Context, p pattern.Pattern, running universe.Options, m Motion, o Options) (*gif.GIF, error) {
	const size = 480
	if running.Rule == nil {
		running.Rule = rule.Life()
	}
	if err := o.suit(running.Rule); err != nil {
		return nil, err
	}
	f := &film{Motion: m, tiling: tilingOf(running.Rule), options: o, first: p, running: running, warmUp: new(big.Int)}
	if err := f.plan(ctx); err != nil {
		return nil, err
	}
	if o.Strict && m.Follow && f.move == (repeat.Move{}) && (running.Board.Bounded() || !o.Region.Empty()) {
		return nil, display.ErrNothingToFollow
	}
	var regions []pattern.Rect
	if err := f.play(ctx, false, func(u *universe.Universe, _ ages) { regions = append(regions, o.frame(u)) }); err != nil {
		return nil, err
	}
	shifts := f.camera(regions)
	var whole pattern.Rect
	for i, region := range regions {
		whole = whole.Union(region.Translate(negative(shifts[i][0]), negative(shifts[i][1])))
	}
	l, err := o.layOut(f.tiling, whole, len(f.times), size)
	if err != nil {
		return nil, err
	}
	if m.Delay == 0 {
		m.Delay = time.Second / 10
	}
	animation := &gif.GIF{Delay: pace.Hundredths(len(f.times), m.Delay)}
	err = f.play(ctx, o.Age, func(u *universe.Universe, a ages) {
		shift := shifts[len(animation.Image)]
		steady := compiled.Of(u.Rule(), u.Board()).Steady(u)
		animation.Image = append(animation.Image, o.draw(u, steady, a, l.moved(shift[0], shift[1])).Image())
	})
	if err != nil {
		return nil, err
	}
	first := animation.Image[0]
	animation.Config = image.Config{ColorModel: first.Palette, Width: first.Rect.Dx(), Height: first.Rect.Dy()}
	return animation, nil
}

func negative(n *big.Int) *big.Int { return new(big.Int).Neg(n) }

// plan settles the times of the frames.
func (f *film) plan(ctx context.Context) error {
	const usualRun, usualFrames, mostFrames = 100, 1000, 10_000
	if f.Generations == nil || f.Follow {
		if err := f.findPeriod(ctx); err != nil {
			return err
		}
	}
	last, loops := f.Generations, f.Generations == nil && f.period != 0
	if loops {
		last, f.Follow = big.NewInt(f.period-1), true
		if f.options.Age { // so that the ages repeat too
			f.warmUp = big.NewInt((display.Oldest/f.period + 1) * f.period)
		}
	} else if last == nil {
		last = big.NewInt(usualRun)
	}
	every := f.Every
	if every == nil {
		every = new(big.Int).Sub(last, big.NewInt(1))
		every.Quo(every, big.NewInt(usualFrames)).Add(every, big.NewInt(1))
	}
	switch {
	case every.Sign() <= 0 || last.Sign() < 0:
		return errors.New("frames must be at least one generation apart")
	case new(big.Int).Quo(last, every).Cmp(big.NewInt(mostFrames)) > 0:
		return errors.New("that would be over 10000 frames; put more generations between them")
	}
	t := new(big.Int)
	for ; t.Cmp(last) < 0; t = new(big.Int).Add(t, every) {
		f.times = append(f.times, t)
	}
	if !loops || t.Cmp(last) == 0 {
		f.times = append(f.times, last)
	}
	return nil
}

// findPeriod notes whether the pattern repeats as it is, and how it moves if so.
func (f *film) findPeriod(ctx context.Context) error {
	const longest = 2000
	u, err := universe.New(f.first, f.running)
	if err != nil {
		return err
	}
	f.period, f.move, err = repeat.Flat{Rule: compiled.Of(u.Rule(), u.Board())}.Return(ctx, f.first, u, longest)
	return err
}

// play runs the pattern, and shows each frame's generation to a function.
func (f *film) play(ctx context.Context, aged bool, frame func(*universe.Universe, ages)) error {
	u, err := universe.New(f.first, f.running)
	if err != nil {
		return err
	}
	var a ages
	now := negative(f.warmUp)
	for _, t := range f.times {
		if err := a.advance(ctx, u, new(big.Int).Sub(t, now), aged); err != nil {
			return err
		}
		now = t
		frame(u, a)
	}
	return nil
}

// camera returns how far the view has moved in each frame. It keeps a spaceship's exact
// pace, so that a period loops without a jolt, and for all else stays on the middle.
func (f *film) camera(regions []pattern.Rect) (shifts [][2]*big.Int) {
	shift := [2]*big.Int{new(big.Int), new(big.Int)}
	for i, r := range regions {
		switch {
		case !f.Follow || r.Empty():
		case f.period != 0:
			for axis, by := range f.move[:2] {
				travelled := new(big.Int).Mul(f.times[i], big.NewInt(by))
				shift[axis] = travelled.Quo(travelled, big.NewInt(f.period))
			}
			shift = f.snap(f.column(shift[0], shift[1]), shift[1])
			if !f.options.Region.Empty() { // it says where to look at the start
				regions[i] = r.Translate(shift[0], shift[1])
			}
		default:
			middle := func(start, side *big.Int) *big.Int { return new(big.Int).Add(start, new(big.Int).Rsh(side, 1)) }
			shift = f.snap(middle(r.X, r.Width), middle(r.Y, r.Height))
		}
		shifts = append(shifts, shift)
	}
	return shifts
}
