// Package construct makes machines of Life to order. It also builds patterns out of others, cuts them
// to a region and compares them, under any rule of two dimensions. A tree, as a macrocell file is,
// is never expanded to its cells.
package construct

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// Options say where pieces are put together, and how they are run.
type Options struct {
	// Board overrides that of the pieces. A bounded one without a size takes that of the result.
	Board *rule.Board

	// These are as in universe.Options.
	Engine  universe.Engine
	Threads int
	Memory  int64
}

func (o Options) running(under *compiled.Rule, generation *big.Int) universe.Options {
	return universe.Options{Rule: under, Board: under.Board, Generation: generation, Engine: o.Engine, Threads: o.Threads, Memory: o.Memory}
}

// Errors that a caller can cure by reading the patterns under one rule, or by naming a board.
var (
	ErrRules  = errors.New("the rules differ")
	ErrBoards = errors.New("the boards differ")
)

// Compose puts pieces together. They must have one rule, and those that have a board the same one.
// The result is in generation 0, unless the rule tells the pieces' generation from that. Its
// Warnings name the pieces that may not do what was meant.
func Compose(ctx context.Context, pieces []Piece, o Options) (*format.File, error) {
	pieces, err := named(pieces)
	if err != nil {
		return nil, err
	}
	under, err := setting(pieces, o.Board)
	if err != nil {
		return nil, err
	}
	whole := &format.File{Cells: new(pattern.Bitmap), Rule: under.Rule, Board: under.Board, Generation: new(big.Int)}
	if whole.Generation, err = sharedGeneration(pieces, under); err != nil {
		return nil, err
	}
	if first := pieces[0]; first.Op == pattern.And || first.Op == pattern.Not {
		whole.Warnings = append(whole.Warnings, first.Name+" leaves no cells, since no piece comes before it")
	}
	for _, p := range pieces {
		if err := cmp.Or(ctx.Err(), p.join(ctx, whole, under, o)); err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
	}
	if whole.Frame = pattern.Area(whole.Board); o.Board != nil && *o.Board != whole.Board {
		if whole, err = whole.OnBoard(*o.Board); err != nil {
			return nil, err
		}
	}
	return whole, compiled.Of(whole.Rule, whole.Board).Check()
}

// named returns a copy of some pieces in which each has a name, and refuses what is no piece.
func named(given []Piece) (pieces []Piece, err error) {
	for i, p := range given {
		p.Name = cmp.Or(p.Name, fmt.Sprint("piece ", i+1))
		switch {
		case !isFlat(p.File):
			return nil, fmt.Errorf("%s is not a pattern in two dimensions", p.Name)
		case (p.X == nil) != (p.Y == nil):
			return nil, fmt.Errorf("%s has only one of X and Y", p.Name)
		}
		pieces = append(pieces, p)
	}
	if pieces == nil {
		return nil, errors.New("there are no pieces to put together")
	}
	return pieces, nil
}

func isFlat(f *format.File) bool { return f != nil && f.Space == nil && f.Cells != nil }

// setting returns the pieces' rule on the board where they are put together, which is the plane
// if the board that is asked for has no size yet.
func setting(pieces []Piece, asked *rule.Board) (*compiled.Rule, error) {
	first, withBoard := pieces[0], pieces[0]
	for _, p := range pieces[1:] {
		if err := checkRules(first.Name, first.File, p.Name, p.File); err != nil {
			return nil, err
		}
		switch board := withBoard.File.Board; {
		case board.Topology == rule.Plane:
			withBoard = p
		case asked == nil && p.File.Board.Topology != rule.Plane && p.File.Board != board:
			return nil, fmt.Errorf("%w: %s is on %s and %s on %s", ErrBoards, withBoard.Name, board.Describe(), p.Name, p.File.Board.Describe())
		}
	}
	board := *cmp.Or(asked, &withBoard.File.Board)
	if !board.Sized() {
		board = rule.Board{}
	}
	return compiled.Of(first.File.Rule, board), board.Validate()
}

func checkRules(nameA string, a *format.File, nameB string, b *format.File) error {
	switch ruleA, ruleB := compiled.OnPlane(a.Rule), compiled.OnPlane(b.Rule); {
	case ruleA.String() != ruleB.String():
		return fmt.Errorf("%w: %s is under %.80v and %s under %.80v", ErrRules, nameA, ruleA, nameB, ruleB)
	case ruleA.TableText() != ruleB.TableText():
		return fmt.Errorf("%w: %s and %s have two tables that are both called %.80v", ErrRules, nameA, nameB, ruleA)
	}
	return nil
}

// sharedGeneration returns the earliest generation in which the pieces fare as they do in their own.
// Under a rule of chance, where each generation has its own luck, it is that of the first piece.
func sharedGeneration(pieces []Piece, under *compiled.Rule) (*big.Int, error) {
	first := pieces[0].generation()
	for _, p := range pieces[1:] {
		if own := p.generation(); under.Phase(own) != under.Phase(first) || under.Rows == spec.RowAtOnce && own.Cmp(first) != 0 {
			return nil, fmt.Errorf("%s is in generation %v and %s in generation %v, which the rule %.60v treats differently; run the earlier one on",
				pieces[0].Name, first, p.Name, own, under)
		}
	}
	if under.Period == 0 {
		return first, nil
	}
	return big.NewInt(under.Phase(first)), nil
}

// combine is pattern.Combine, by way of a tree for cells that lie too far apart for a bitmap.
func combine(a, b pattern.Pattern, op pattern.Op) (_ pattern.Pattern, err error) {
	const widest = 58 // bits
	if a.Bounds().Empty() && op <= pattern.Xor {
		return b, nil
	}
	if both := a.Bounds().Union(b.Bounds()); !both.Empty() && max(both.Width.BitLen(), both.Height.BitLen()) > widest && !quadtree.Behind(a) {
		if a, err = quadtree.NewStore(math.MaxInt64).Add(a); err != nil {
			return nil, err
		}
	}
	return pattern.Combine(a, b, op)
}

func minus(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }
