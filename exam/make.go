package exam

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Set is a board for each pupil, all with the same questions.
type Set struct {
	Questions Questions
	Seed      uint64
	Boards    []Board
}

// A Board is one pupil's. Its file has a name such as gra_01.txt, and is written as format.Grid.
type Board struct {
	File    *format.File
	Answers Answers
}

// Torus returns the board of 2016, which every set has.
func Torus() rule.Board { return rule.Board{Topology: rule.Torus, Width: 20, Height: 12} }

// Make returns some different boards that are worth setting: each still changes after the
// generation of 5.1, comes to a stop alive within the limit, and has an answer to 5.1 that
// is not 0. A seed gives the same boards on every machine, and asking for more only adds to them.
// Of the options, those that say how to step count. progress, if not nil, hears of each board.
func (q Questions) Make(ctx context.Context, boards int, seed uint64, o universe.Options, progress func(done int)) (*Set, error) {
	o.Rule, o.Board = rule.Life(), Torus()
	if err := q.check(o); err != nil {
		return nil, err
	}
	if boards < 1 || boards > limit.ExamBoards {
		return nil, fmt.Errorf("a set has from 1 to %d boards", limit.ExamBoards)
	}
	if q.Limit.Cmp(q.earliestRepeat()) < 0 {
		return nil, fmt.Errorf("a board that settles after generation %v needs a limit of at least %v", q.CellGeneration, q.earliestRepeat())
	}
	const stream = 0x6d6174757261 // "matura"
	s := search{q, o, rand.NewPCG(seed, stream), map[string]bool{}}
	set := &Set{Questions: q, Seed: seed}
	for number := 1; number <= boards; number++ {
		cells, answers, err := s.next(ctx)
		if err != nil {
			return nil, err
		}
		file := &format.File{Name: fmt.Sprintf("gra_%02d.txt", number), Cells: cells, Frame: pattern.Area(o.Board), Rule: o.Rule, Board: o.Board, Generation: big.NewInt(1)}
		if set.Boards = append(set.Boards, Board{file, answers}); progress != nil {
			progress(number)
		}
	}
	return set, nil
}

// earliestRepeat is the least answer to 5.3 of a board that changes after the generation of 5.1.
func (q Questions) earliestRepeat() *big.Int {
	return new(big.Int).Add(q.CellGeneration, big.NewInt(2))
}

// A search tries random boards.
type search struct {
	Questions
	options universe.Options
	random  *rand.PCG
	taken   map[string]bool // the colonies that have been set, wherever they lay
}

func (s search) next(ctx context.Context) (pattern.Pattern, Answers, error) {
	const patience = 20_000
	for range patience {
		if err := ctx.Err(); err != nil {
			return nil, Answers{}, err
		}
		cells := s.colony()
		// Most fail here, and are spared the other questions.
		repeat, err := s.repeat(ctx, cells, s.options)
		if err != nil {
			return nil, Answers{}, err
		}
		if repeat == nil || repeat.Population.Sign() == 0 || repeat.Generation.Cmp(s.earliestRepeat()) < 0 || s.taken[shapeOf(cells)] {
			continue
		}
		if answers, err := s.Solve(ctx, cells, s.options); err != nil || answers.Neighbours > 0 {
			s.taken[shapeOf(cells)] = true
			return cells, answers, err
		}
	}
	return nil, Answers{}, fmt.Errorf("none of %d boards settles alive between generations %v and %v with a neighbour for 5.1; ask about an earlier generation in 5.1, or raise the limit", patience, s.CellGeneration, s.Limit)
}

// colony returns a small patch of random cells somewhere on the board, which a pupil can step by hand.
func (s search) colony() pattern.Pattern {
	const width, height, density = 6, 5, 0.45
	torus := s.options.Board
	left, top := torus.Corner()
	x := left + int64(s.random.Uint64()%uint64(torus.Width-width+1))
	y := top + int64(s.random.Uint64()%uint64(torus.Height-height+1))
	return pattern.Translate(pattern.Soup(width, height, density, s.random.Uint64()), big.NewInt(x), big.NewInt(y))
}

func shapeOf(cells pattern.Pattern) (shape string) {
	for run := range pattern.Runs(cells, cells.Bounds()) {
		shape += fmt.Sprint(run)
	}
	return shape
}

// WriteCSV writes the key: a header, and a line for each board.
func (s *Set) WriteCSV(w io.Writer) error {
	rows := [][]string{{"file", "5.1 neighbours", "5.2 population", "5.3 generation", "5.3 population"}}
	for _, b := range s.Boards {
		a := b.Answers
		rows = append(rows, []string{b.File.Name, fmt.Sprint(a.Neighbours), a.Population.String(), a.Repeat.Generation.String(), a.Repeat.Population.String()})
	}
	return csv.NewWriter(w).WriteAll(rows)
}
