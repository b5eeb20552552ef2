package handout

import (
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/render/internal/paper"
)

// A grid draws panels of one shape, with cells of one size.
type grid struct {
	shape         *render.Panel
	cell          vg.Length
	lined, labels bool
	inPixels      bool // lines must then fall on whole pixels
	ink           color.Color

	// The extent of the cells' outlines, in cells.
	left, top, right, bottom float64
}

// smallestLined is the least cell that lines leave enough of.
const smallestLined = 3

func newGrid(shape *render.Panel, lined, labels bool, ink color.Color) grid {
	g := grid{shape: shape, lined: lined, labels: labels, ink: ink}
	for _, column := range []int{0, shape.Columns - 1} {
		for _, row := range []int{0, shape.Rows - 1} {
			for _, corner := range shape.Outline(column, row) {
				g.left, g.right = min(g.left, corner[0]), max(g.right, corner[0])
				g.top, g.bottom = min(g.top, corner[1]), max(g.bottom, corner[1])
			}
		}
	}
	return g
}

func (g grid) withCell(size vg.Length) grid {
	g.cell = size
	return g
}

func (g grid) numbers() paper.Pen {
	const smallestPoints, smallestPixels = 6, 10
	if g.inPixels {
		return paper.Pen{Size: max(g.cell*0.55, smallestPixels), Ink: g.ink}
	}
	return paper.Pen{Size: min(max(g.cell*0.55, smallestPoints), 10), Ink: g.ink}
}

func up(length vg.Length) vg.Length { return vg.Length(math.Ceil(float64(length))) }

// gutters returns the room that the numbers take to the left of the cells and above them.
func (g grid) gutters() (left, top vg.Length) {
	if !g.labels {
		return 0, 0
	}
	pen := g.numbers()
	return up(pen.Width(label(g.shape.FirstRow, g.shape.Rows-1)) + pen.Size/2), up(pen.Size * 1.3)
}

func label(first int64, place int) string { return strconv.FormatInt(first+int64(place), 10) }

// size includes the numbers.
func (g grid) size() (width, height vg.Length) {
	left, top := g.gutters()
	return left + up(vg.Length(g.right-g.left)*g.cell), top + up(vg.Length(g.bottom-g.top)*g.cell)
}

// lineWidths returns those of the lines between cells, and of the frame.
func (g grid) lineWidths() (thin, thick vg.Length) {
	if !g.inPixels {
		return min(g.cell/16, 0.5), min(g.cell/6, 1.2)
	}
	if thin = 1 + 2*vg.Length(int(g.cell/64)); g.cell < 16 {
		return thin, thin
	}
	return thin, 3 * thin
}

// A placedGrid is a grid at its place on a canvas.
type placedGrid struct {
	grid
	draw.Canvas
	origin vg.Point // the middle of the first cell
}

// draw puts a panel, numbers and all, below and to the right of a corner.
func (g grid) draw(c draw.Canvas, corner vg.Point, p *render.Panel) {
	left, top := g.gutters()
	origin := vg.Point{X: corner.X + left - vg.Length(g.left)*g.cell, Y: corner.Y - top + vg.Length(g.top)*g.cell}
	if g.inPixels { // so that a line of an odd width covers whole pixels
		origin = origin.Add(vg.Point{X: 0.5, Y: -0.5})
	}
	placed := placedGrid{g, c, origin}
	inner, rim := placed.edges()
	placed.fill(p, rim)
	thin, thick := g.lineWidths()
	if g.lined && g.cell >= smallestLined {
		// A middle grey shows between dead cells and between live ones, on any printer.
		c.SetLineStyle(draw.LineStyle{Color: color.Gray{Y: 0x8c}, Width: thin})
		c.Stroke(inner)
	}
	c.SetLineStyle(draw.LineStyle{Color: g.ink, Width: thick})
	if c.Stroke(rim); g.labels {
		placed.number()
	}
}

func (g placedGrid) at(p [2]float64) vg.Point {
	return g.origin.Add(vg.Point{X: vg.Length(p[0]), Y: -vg.Length(p[1])}.Scale(g.cell))
}

func (g placedGrid) addPolygon(path *vg.Path, corners [][2]float64) {
	path.Move(g.at(corners[0]))
	for _, corner := range corners[1:] {
		path.Line(g.at(corner))
	}
	path.Close()
}

// edges returns the lines between cells, and the closed line around them all.
func (g placedGrid) edges() (inner, rim vg.Path) {
	between, around := edgesOf(g.shape)
	for _, e := range between {
		inner.Move(g.at(e.from))
		inner.Line(g.at(e.to))
	}
	for _, loop := range around {
		g.addPolygon(&rim, loop)
	}
	return inner, rim
}

// fill draws all cells of a colour as one path, which leaves no seams between them.
func (g placedGrid) fill(p *render.Panel, rim vg.Path) {
	colours, paths := []color.Color{}, map[color.Color]*vg.Path{}
	for row := range p.Rows {
		for column := range p.Columns {
			if mark, colour := p.Mark(column, row); mark != nil {
				if paths[colour] == nil {
					colours, paths[colour] = append(colours, colour), new(vg.Path)
				}
				g.addPolygon(paths[colour], mark)
			}
		}
	}
	g.SetColor(p.Background)
	g.Fill(rim)
	for _, colour := range colours {
		g.SetColor(colour)
		g.Fill(*paths[colour])
	}
}

// box returns the rectangle around a cell.
func (g placedGrid) box(column, row int) vg.Rectangle {
	corners := g.shape.Outline(column, row)
	box := vg.Rectangle{Min: g.at(corners[0]), Max: g.at(corners[0])}
	for _, corner := range corners {
		at := g.at(corner)
		box.Min, box.Max = vg.Point{X: min(box.Min.X, at.X), Y: min(box.Min.Y, at.Y)}, vg.Point{X: max(box.Max.X, at.X), Y: max(box.Max.Y, at.Y)}
	}
	return box
}

// number labels every row and column, or as many as have room.
func (g placedGrid) number() {
	pen, p := g.numbers(), g.shape
	pen.Align = text.XCenter
	for _, column := range g.spaced(p.FirstColumn, p.Columns, pen.Width(label(p.FirstColumn, p.Columns-1))*1.2) {
		box := g.box(column, 0)
		pen.Write(g.Canvas, vg.Point{X: (box.Min.X + box.Max.X) / 2, Y: box.Max.Y + pen.Size*0.8}, label(p.FirstColumn, column))
	}
	pen.Align = text.XRight
	for _, row := range g.spaced(p.FirstRow, p.Rows, pen.Size*1.1) {
		box := g.box(0, row)
		pen.Write(g.Canvas, vg.Point{X: box.Min.X - pen.Size/2, Y: (box.Min.Y + box.Max.Y) / 2}, label(p.FirstRow, row))
	}
}

// spaced returns the places, among some that are numbered from first, whose numbers are round
// enough to lie a length apart.
func (g grid) spaced(first int64, count int, apart vg.Length) (places []int) {
	every := int64(1)
	for _, wider := range []int64{5, 10, 20, 50, 100} {
		if vg.Length(every)*g.cell < apart {
			every = wider
		}
	}
	for place := range count {
		if (first+int64(place))%every == 0 {
			places = append(places, place)
		}
	}
	if places == nil {
		return []int{0}
	}
	return places
}
