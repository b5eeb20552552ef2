// Package exam answers task 5 of the Polish matura in computer science of 2016, and makes
// new boards for it. Rows, columns and generations count from 1, as they do in the task.
package exam

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// Questions are the numbers in the task's three parts.
type Questions struct {
	Row, Column     int64    // 5.1: the cell whose live neighbours are counted
	CellGeneration  *big.Int // 5.1: the generation in which they are
	CountGeneration *big.Int // 5.2: the generation whose live cells are counted
	Limit           *big.Int // 5.3: the last generation to look at
}

// Original returns the questions that were set in 2016.
func Original() Questions { return Questions{2, 19, big.NewInt(37), big.NewInt(2), big.NewInt(100)} }

// Answers are those of one board.
type Answers struct {
	Neighbours int      `json:"neighbours"` // 5.1
	Population *big.Int `json:"population"` // 5.2
	Repeat     *Repeat  `json:"repeat"`     // 5.3; nil if there is none within the limit
}

// A Repeat is the first generation that equals the one before.
type Repeat struct {
	Generation *big.Int `json:"generation"`
	Population *big.Int `json:"population"`
}

var one = big.NewInt(1)

// Solve answers the questions about cells that are generation 1, on the board of the options.
func (q Questions) Solve(ctx context.Context, cells pattern.Pattern, o universe.Options) (a Answers, err error) {
	if err = q.check(o); err != nil {
		return a, err
	}
	if a.Neighbours, err = q.neighbours(ctx, cells, o); err != nil {
		return a, err
	}
	u, err := reach(ctx, cells, o, q.CountGeneration)
	if err != nil {
		return a, err
	}
	a.Population = u.Population()
	a.Repeat, err = q.repeat(ctx, cells, o)
	return a, err
}

func (q Questions) check(o universe.Options) error {
	for _, generation := range []*big.Int{q.CellGeneration, q.CountGeneration, q.Limit} {
		if generation == nil || generation.Sign() < 1 {
			return errors.New("each question needs a generation, counting from 1")
		}
	}
	if q.Row < 1 || q.Column < 1 || q.Row > o.Board.Height || q.Column > o.Board.Width {
		return fmt.Errorf("row %d, column %d is off the board, which is %v", q.Row, q.Column, o.Board)
	}
	return nil
}

// reach starts a fresh universe for each question, as their generations come in any order.
func reach(ctx context.Context, cells pattern.Pattern, o universe.Options, generation *big.Int) (*universe.Universe, error) {
	o.Generation = one
	u, err := universe.New(cells, o)
	if err != nil {
		return nil, err
	}
	return u, u.Advance(ctx, new(big.Int).Sub(generation, one))
}

func (q Questions) neighbours(ctx context.Context, cells pattern.Pattern, o universe.Options) (int, error) {
	u, err := reach(ctx, cells, o, q.CellGeneration)
	if err != nil {
		return 0, err
	}
	left, top := o.Board.Corner()
	fate, err := u.Explain(big.NewInt(left+q.Column-1), big.NewInt(top+q.Row-1))
	return fate.Neighbours, err
}

func (q Questions) repeat(ctx context.Context, cells pattern.Pattern, o universe.Options) (*Repeat, error) {
	u, err := reach(ctx, cells, o, one)
	if err != nil {
		return nil, err
	}
	steps := uint64(math.MaxUint64)
	if q.Limit.IsUint64() {
		steps = q.Limit.Uint64() - 1
	}
	stability, err := u.UntilStable(ctx, steps)
	// An empty board also equals the one before, from its second generation on.
	if err != nil || stability.Kind != outcome.Still && stability.Kind != outcome.Extinct {
		return nil, err
	}
	if generation := new(big.Int).Add(stability.Since, one); generation.Cmp(q.Limit) <= 0 {
		return &Repeat{generation, u.Population()}, nil
	}
	return nil, nil
}
