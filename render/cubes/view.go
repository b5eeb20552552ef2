// Package cubes draws cells in three dimensions as shaded cubes: into an image, as SVG
// and as GIF animations.
package cubes

import (
	"image/color"
	"iter"
	"math"

	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/space"
)

// A View says how to look at cells. It has no perspective.
type View struct {
	// Yaw is the degrees that the eye has moved to the right, and Pitch those that it has
	// then moved up. With both 0 it looks along z, and a slice reads like a flat pattern.
	// 30 and 25 show the front, the top and the right.
	Yaw, Pitch float64
	// Margin, if not nil, shows the live cells and so many more on each side. Otherwise the
	// whole board shows. Either way a frame is drawn round that box.
	Margin *int
	// Scale is the pixels along an edge of a cube. With 0 the box fills the picture.
	Scale float64
	Dark  bool
	// Slice, if not nil, is the z whose cubes get a colour of their own, and in an image a frame.
	Slice *int

	box volume.Box // what shows, once that is settled
}

// A vector has an entry for each of x, y and z.
type vector [3]float64

func (a vector) dot(b vector) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func vectorOf(p space.Point) vector { return vector{float64(p.X), float64(p.Y), float64(p.Z)} }

// A spot is a place in the picture, or a step across it, in pixels.
type spot struct{ x, y float64 }

func (s spot) plus(t spot) spot { return spot{s.x + t.x, s.y + t.y} }

// A camera is a view worked out for a picture of some size.
type camera struct {
	View
	right, down, away vector // the directions of the picture, on the board
	sides             vector // of the box
	middle            spot
}

// around returns the view with its box settled, for some live cells on a board.
func (v View) around(live volume.Box, board space.Size) View {
	if v.box = (volume.Box{Size: board}); v.Margin != nil && !live.Empty() {
		m := *v.Margin
		v.box.Point = live.Sub(space.Point{X: m, Y: m, Z: m})
		v.box.Size = space.Size{Width: live.Width + 2*m, Height: live.Height + 2*m, Depth: live.Depth + 2*m}
	}
	return v
}

func (v View) camera(cells *space.Grid, width, height int) camera {
	if v.box.Empty() {
		v = v.around(volume.Bounds(cells), cells.Size())
	}
	sinYaw, cosYaw := math.Sincos(v.Yaw * math.Pi / 180)
	sinPitch, cosPitch := math.Sincos(v.Pitch * math.Pi / 180)
	c := camera{
		View:   v,
		right:  vector{cosYaw, 0, sinYaw},
		down:   vector{sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch},
		away:   vector{-sinYaw * cosPitch, sinPitch, cosYaw * cosPitch},
		sides:  vector{float64(v.box.Width), float64(v.box.Height), float64(v.box.Depth)},
		middle: spot{float64(width) / 2, float64(height) / 2},
	}
	if c.Scale <= 0 {
		c.Scale = min(float64(width)/c.extent(c.right), float64(height)/c.extent(c.down)) / air
	}
	return c
}

// air is how much larger a picture is than its box.
const air = 1.06

// extent returns the length of the box in a direction.
func (c camera) extent(direction vector) float64 {
	return vector{math.Abs(direction[0]), math.Abs(direction[1]), math.Abs(direction[2])}.dot(c.sides)
}

// Size returns the pixels that the view of some cells needs at its scale, or if it has none, at
// the one that makes the longer side so long. It fails if that is too large for common viewers,
// or for memoryLimit bytes. A limit of 0 means half of what is available.
func (v View) Size(cells *space.Grid, longer int, memoryLimit int64) (width, height int, err error) {
	width, height = v.size(cells, longer)
	return width, height, checkSize(width, height, 1, memoryLimit)
}

func (v View) size(cells *space.Grid, longer int) (width, height int) {
	c := v.camera(cells, longer, longer)
	pixels := func(direction vector) int {
		return int(min(max(math.Round(c.extent(direction)*c.Scale*air), 1), math.MaxInt32))
	}
	return pixels(c.right), pixels(c.down)
}

// centred takes a position from the box's corner to one from its middle.
func (c camera) centred(p vector) vector {
	return vector{p[0] - c.sides[0]/2, p[1] - c.sides[1]/2, p[2] - c.sides[2]/2}
}

func (c camera) project(p vector) spot {
	p = c.centred(p)
	return c.middle.plus(spot{p.dot(c.right) * c.Scale, p.dot(c.down) * c.Scale})
}

// edge returns the step across the picture for one cell along an axis.
func (c camera) edge(axis int) spot { return spot{c.right[axis] * c.Scale, c.down[axis] * c.Scale} }

// nearSide returns which end of an axis is towards the eye: 0 or 1.
func (c camera) nearSide(axis int) int {
	if c.away[axis] < 0 {
		return 1
	}
	return 0
}

// A face is a parallelogram, with a corner and the two edges from it.
type face struct {
	corner, u, v spot
	ink          uint8 // the next ink is that of its outline
}

// faces yields those that are turned to the eye and not covered by a neighbour. Going
// along each axis towards the eye puts every cube after all that it can hide.
func (c camera) faces(cells *space.Grid) iter.Seq[face] {
	const edgeOn = 1e-6
	var outwards [3]int
	for axis := range outwards {
		outwards[axis] = 2*c.nearSide(axis) - 1
	}
	neighbours := [3]space.Point{{X: outwards[0]}, {Y: outwards[1]}, {Z: outwards[2]}}
	along := func(axis, i, length int) int { return (length-1)*(1-c.nearSide(axis)) + i*outwards[axis] }
	live := volume.Bounds(cells)
	cube := func(p space.Point, yield func(face) bool) bool {
		at := vectorOf(p.Sub(c.box.Point))
		distance := 0.5 + c.centred(vector{at[0] + 0.5, at[1] + 0.5, at[2] + 0.5}).dot(c.away)/c.extent(c.away)
		for axis, step := range neighbours {
			if next := p.Add(step); math.Abs(c.away[axis]) < edgeOn || cells.At(next) && c.box.Contains(next) {
				continue
			}
			corner := at
			corner[axis] += float64(c.nearSide(axis))
			ink := faceInk(axis, distance)
			if c.Slice != nil && p.Z == *c.Slice {
				ink = uint8(firstSliceFaceInk + 2*axis)
			}
			if !yield(face{c.project(corner), c.edge((axis + 1) % 3), c.edge((axis + 2) % 3), ink}) {
				return false
			}
		}
		return true
	}
	return func(yield func(face) bool) {
		for z := range live.Depth {
			for y := range live.Height {
				p := space.Point{Y: live.Y + along(1, y, live.Height), Z: live.Z + along(2, z, live.Depth)}
				for x, first := 0, live.X+along(0, 0, live.Width); x < live.Width; x++ {
					if p.X = first + x*outwards[0]; cells.At(p) && c.box.Contains(p) && !cube(p, yield) {
						return
					}
				}
			}
		}
	}
}

// frame returns the edges of the box: the three that meet at its nearest corner, which
// are in front of the cells, or the other nine.
func (c camera) frame(front bool) (lines [][2]spot) {
	for axis := range 3 {
		a, b := (axis+1)%3, (axis+2)%3
		for i := range 4 {
			if (i%2 == c.nearSide(a) && i/2 == c.nearSide(b)) != front {
				continue
			}
			var from vector
			from[a], from[b] = float64(i%2)*c.sides[a], float64(i/2)*c.sides[b]
			to := from
			to[axis] = c.sides[axis]
			lines = append(lines, [2]spot{c.project(from), c.project(to)})
		}
	}
	return lines
}

// outlined reports whether cubes are large enough for their edges to be drawn.
func (c camera) outlined() bool { return c.Scale >= 5 }

// Inks are indices in a palette. After the paper and the frame, each axis has a face
// and an outline for each of some distances.
const (
	paperInk, frameInk, firstFaceInk = 0, 1, 2
	distances                        = 40
)

func faceInk(axis int, distance float64) uint8 {
	return uint8(firstFaceInk + 2*(axis*distances+min(max(int(distance*distances), 0), distances-1)))
}

// palette lights the faces from above and to the left of the eye, and tints them by
// their distance, for want of perspective.
func (c camera) palette() color.Palette {
	paper, frame := vector{0xff, 0xff, 0xff}, vector{0xb4, 0xbe, 0xca}
	tints := [3]vector{{0xff, 0xc8, 0x4a}, {0xf5, 0x6e, 0x52}, {0x6f, 0x58, 0xc8}}
	if c.Dark {
		paper, frame = vector{0x0e, 0x14, 0x1b}, vector{0x3c, 0x4c, 0x5e}
		tints = [3]vector{{0xe6, 0xff, 0xb0}, {0x5c, 0xe0, 0xc0}, {0x3f, 0x5b, 0xc8}}
	}
	palette := color.Palette{lit(paper, 1), lit(frame, 1)}
	for axis := range 3 {
		light := c.light(axis)
		for i := range distances {
			stop, share := math.Modf(2 * float64(i) / distances)
			var tint vector
			for k, from := range tints[int(stop)] {
				tint[k] = from + (tints[int(stop)+1][k]-from)*share
			}
			palette = append(palette, lit(tint, light), lit(tint, 0.7*light))
		}
	}
	if c.Slice != nil {
		palette = append(palette, c.sliceInks()...)
	}
	return palette
}

// light returns how bright the faces across an axis are, up to 1.
func (c camera) light(axis int) float64 {
	lamp := vector{-0.3, -0.75, -0.59}
	facing := float64(2*c.nearSide(axis)-1) * lamp.dot(vector{c.right[axis], c.down[axis], c.away[axis]})
	return min(0.62+0.41*max(facing, -0.3), 1)
}

func lit(v vector, light float64) color.Color {
	return color.RGBA{uint8(v[0] * light), uint8(v[1] * light), uint8(v[2] * light), 0xff}
}
