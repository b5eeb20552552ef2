package construct

import (
	"embed"
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
)

// A pose is a place on the plane, and where the x and y axes point from there.
type pose struct{ x, y, rightX, rightY, downX, downY int64 }

func ahead(x, y int64) pose { return pose{x, y, 1, 0, 0, 1} }
func left(x, y int64) pose  { return pose{x, y, 0, -1, 1, 0} }
func right(x, y int64) pose { return pose{x, y, 0, 1, -1, 0} }

func (p pose) apply(x, y int64) (int64, int64) {
	return p.x + x*p.rightX + y*p.downX, p.y + x*p.rightY + y*p.downY
}

// then returns the pose that is q as seen from p.
func (p pose) then(q pose) (r pose) {
	r.x, r.y = p.apply(q.x, q.y)
	p.x, p.y = 0, 0
	r.rightX, r.rightY = p.apply(q.rightX, q.rightY)
	r.downX, r.downY = p.apply(q.downX, q.downY)
	return r
}

// draw adds some cells, as seen from the pose, to a bitmap.
func (p pose) draw(onto *pattern.Bitmap, cells pattern.Pattern) {
	bounds := cells.Bounds()
	for run := range pattern.Runs(cells, bounds) {
		for i := range run.Length {
			x, y := p.apply(bounds.X.Int64()+run.X+i, bounds.Y.Int64()+run.Y)
			onto.Set(x, y, 1)
		}
	}
}

// A part takes a glider and gives one back. Its file is placed for the glider of parts/glider.rle,
// which is at (0, 0) and flies right and down.
type part struct {
	file  string
	exit  pose  // that of the glider that comes out
	delay int64 // the generations until it is there
}

var (
	snark = part{"snark", left(10, 8), 46}
	// The splitter also fires a second glider, up and to the right.
	splitter = part{"splitter", right(68, 26), 290}
	// The printer fires a ship to the left every 46 generations. A glider destroys one, and bounces off.
	printer = part{"printer", left(24, 18), 106}
)

//go:embed parts/*.rle
var partFiles embed.FS

func partCells(name string) pattern.Pattern {
	text, err := partFiles.Open("parts/" + name + ".rle")
	if err != nil {
		panic(err) // the tests use every part
	}
	file, err := format.Read(text, format.Options{Memory: 1 << 20})
	if err != nil {
		panic(err)
	}
	return file.Cells
}

// A track is parts laid along the way of a glider that starts at (0, 0).
type track struct {
	parts  pattern.Bitmap
	glider pose  // where that has got to
	length int64 // in generations
}

func newTrack() *track { return &track{glider: ahead(0, 0)} }

func (t *track) move(to pose, generations int64) *track {
	t.glider, t.length = t.glider.then(to), t.length+generations
	return t
}

func (t *track) fly(cells int64) *track { return t.move(ahead(cells, cells), 4*cells) }

func (t *track) through(p part) *track {
	t.glider.draw(&t.parts, partCells(p.file))
	return t.move(p.exit, p.delay)
}

func (t *track) turnLeft() *track { return t.through(snark) }

// turnRight lays a Snark in the mirror. A glider is its own mirror image two generations later.
func (t *track) turnRight() *track {
	mirror := pose{0, 1, 0, 1, 1, 0}
	return t.move(mirror, 2).turnLeft().move(mirror, 2)
}

func moved(p pattern.Pattern, dx, dy int64) pattern.Pattern {
	return pattern.Translate(p, big.NewInt(dx), big.NewInt(dy))
}
