package handout

import (
	"context"
	"fmt"
	"image/color"
	"io"
	"math/big"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/petri-life/petri/exam"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/render/internal/paper"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// WriteSheets writes a PDF file with an A4 page for each pupil: the rules, the board and the questions.
func WriteSheets(ctx context.Context, w io.Writer, set *exam.Set, polish bool) error {
	say := wordsIn(polish)
	example, err := exampleStrip(ctx, polish)
	if err != nil {
		return err
	}
	d := paper.Document{Title: say.title, Width: a4Width, Height: a4Height, Colour: color.White}
	for i, b := range set.Boards {
		board, err := stripOf(ctx, b.File.Cells, b.File.Board, polish, new(big.Int))
		if err != nil {
			return err
		}
		d.Pages = append(d.Pages, func(c draw.Canvas) {
			p := newPage(c)
			p.heading(say.title, fmt.Sprintf(say.board, i+1))
			p.introduce(say, example)
			p.paragraph(0, fmt.Sprintf(say.file, b.File.Name))
			p.skip(8)
			p.board(board)
			p.ask(say, set.Questions)
		})
	}
	return d.WritePDF(w)
}

// stripOf runs Life from generation 1, in black and white.
func stripOf(ctx context.Context, cells pattern.Pattern, board rule.Board, polish bool, steps ...*big.Int) (*Strip, error) {
	u, err := universe.New(cells, universe.Options{Board: board, Generation: big.NewInt(1)})
	if err != nil {
		return nil, err
	}
	return Steps(ctx, u, steps, Options{render.Options{Grid: true, Palette: "mono"}, true, polish})
}

// exampleStrip shows births, deaths, and a glider that crosses the right edge.
func exampleStrip(ctx context.Context, polish bool) (*Strip, error) {
	board := rule.Board{Topology: rule.Torus, Width: 7, Height: 6}
	left, top := board.Corner()
	var glider pattern.Bitmap
	for _, cell := range [][2]int64{{6, 1}, {4, 2}, {6, 2}, {5, 3}, {6, 3}} {
		glider.Set(left+cell[0], top+cell[1], 1)
	}
	return stripOf(ctx, &glider, board, polish, big.NewInt(0), big.NewInt(1), big.NewInt(2), big.NewInt(3))
}

func (p *page) introduce(say *words, example *Strip) {
	p.skip(8)
	p.blank(0, 290, say.name)
	p.blank(300, 380, say.class)
	p.blank(390, textWidth, say.date)
	p.skip(2 * leading)
	for _, paragraph := range say.rules {
		p.paragraph(0, paragraph)
		p.skip(5)
	}
	p.paragraph(0, say.example)
	p.skip(6)
	a := example.arrange(example.grid.withCell(12), len(example.panels))
	width, height := a.extent(len(example.panels))
	a.drawAll(p.Canvas, vg.Point{X: (a4Width - width) / 2, Y: p.y}, example.panels)
	p.skip(height + leading)
}

func (p *page) board(s *Strip) {
	g := s.grid.withCell(6 * vg.Millimeter)
	width, height := g.size()
	g.draw(p.Canvas, vg.Point{X: (a4Width - width) / 2, Y: p.y}, s.panels[0])
	p.skip(height + leading)
}

// questions returns the number and the text of each.
func (say *words) questions(q exam.Questions) [][2]string {
	return [][2]string{
		{"5.1.", fmt.Sprintf(say.neighbours, brief(q.CellGeneration), q.Row, q.Column)},
		{"5.2.", fmt.Sprintf(say.population, brief(q.CountGeneration))},
		{"5.3.", fmt.Sprintf(say.repeat, brief(q.Limit))},
	}
}

func (p *page) ask(say *words, q exam.Questions) {
	const blankWidth = 170
	blanks := [][]string{{say.answer}, {say.answer}, {say.generation, say.liveCells}}
	for i, question := range say.questions(q) {
		p.question(question[0], question[1])
		p.skip(9)
		for j, label := range blanks[i] {
			left := questionIndent + vg.Length(j)*(blankWidth+20)
			p.blank(left, left+blankWidth, label)
		}
		p.skip(leading + 9)
	}
}

// WriteKey writes a PDF file for the teacher: the questions, and a table of every board's answers.
func WriteKey(w io.Writer, set *exam.Set, polish bool) error {
	const perPage = 32
	say := wordsIn(polish)
	d := paper.Document{Title: say.key, Width: a4Width, Height: a4Height, Colour: color.White}
	pages := slices.Collect(slices.Chunk(set.Boards, perPage))
	for i, boards := range pages {
		d.Pages = append(d.Pages, func(c draw.Canvas) {
			p := newPage(c)
			p.heading(say.key, fmt.Sprintf(say.page, i+1, len(pages)))
			for _, question := range say.questions(set.Questions) {
				p.question(question[0], question[1])
			}
			p.skip(5)
			p.paragraph(0, fmt.Sprintf(say.keyNote, set.Seed))
			p.skip(10)
			p.answers(say, boards)
		})
	}
	return d.WritePDF(w)
}

func (p *page) answers(say *words, boards []exam.Board) {
	row := func(pen paper.Pen, file, pupil string, numbers ...any) {
		const pupilAt, firstNumberAt, numberWidth = 72, 232, 75
		p.write(pen, 0, file)
		p.write(pen, pupilAt, pupil)
		pen.Align = text.XCenter
		for i, number := range numbers {
			p.write(pen, firstNumberAt+vg.Length(i)*numberWidth, fmt.Sprint(number))
		}
		p.skip(leading)
	}
	small := bold
	small.Size = 9.5
	row(small, "", "", "5.1", "5.2", "5.3", "5.3")
	row(small, say.fileColumn, say.pupil, say.liveNeighbours, say.liveCells, say.generation, say.liveCells)
	p.skip(2)
	p.rule(1)
	for _, b := range boards {
		a := b.Answers
		p.skip(2)
		row(plain, b.File.Name, "", a.Neighbours, a.Population, a.Repeat.Generation, a.Repeat.Population)
		p.skip(2)
		p.rule(0.3)
	}
}
