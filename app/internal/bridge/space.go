package bridge

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

// spaceOperations take the place of the others in three dimensions. To the page the chosen
// slice is a flat board, which it shows and draws on as on any other.
var spaceOperations = map[string]func(*Bridge, request) (any, error){
	"frame": (*Bridge).sliceFrame, "cubes": (*Bridge).cubes, "picture": (*Bridge).spacePicture,
	"stroke": (*Bridge).sliceStroke, "scatter": (*Bridge).spaceScatter, "clear": (*Bridge).spaceClear,
	"save": (*Bridge).spaceSave, "identify": (*Bridge).spaceIdentify,
	"erase": onlyFlat, "transform": onlyFlat, "hold": onlyFlat, "stamp": onlyFlat, "explain": onlyFlat, "eden": onlyFlat,
}

func onlyFlat(*Bridge, request) (any, error) {
	return nil, errors.New("that works only in two dimensions")
}

func (b *Bridge) changeSpace(kind change, file *format.SpaceFile) (any, error) {
	return b.change(kind, func() error { return b.load(scene{solid: file}) })
}

// flatly makes a change to the flat dish, and returns to that if it works.
func (b *Bridge) flatly(do func() error) func() error {
	return func() error {
		err := do()
		if err == nil {
			b.solid = nil
		}
		return err
	}
}

// spaceOverrides is like overrides. A link is read before its dimensions are known, so of
// a flat board only the edges count, and the plane leaves the board as it is.
func spaceOverrides(r request) (o format.SpaceOptions, err error) {
	if r.Rule != "" {
		named, err := space.ParseRule(r.Rule)
		if err != nil {
			return o, err
		}
		o.Rule = &named
	}
	if r.Board == "" || r.Board == "plane" {
		return o, nil
	}
	board, err := space.ParseBoard(r.Board)
	if _, notFlat := rule.ParseBoard(r.Board); err != nil && notFlat == nil {
		edges, _, _ := strings.Cut(r.Board, ":")
		board, err = space.ParseBoard(edges)
	}
	o.Board = &board
	return o, cmp.Or(err, workspace.CheckSolid(board.Size))
}

// openSpace opens a pattern that read has found to have three dimensions.
func (b *Bridge) openSpace(r request, found *format.SpaceError) (any, error) {
	o, err := spaceOverrides(r)
	if err != nil {
		return nil, err
	}
	file, err := found.Read(o)
	if err != nil {
		return nil, err
	}
	_, err = b.changeSpace(replaced, file)
	return opened{Warnings: file.Warnings}, err
}

func readInSpace(e library.Entry) (*format.SpaceFile, error) {
	_, err := e.Read(format.Options{})
	if found, ok := errors.AsType[*format.SpaceError](err); ok {
		return found.Read(format.SpaceOptions{})
	}
	return nil, fmt.Errorf("%s is not a pattern in three dimensions", e.Name)
}

// startFor returns something to watch under a rule: its library pattern, or else a soup.
func startFor(r space.Rule, board *space.Board) (*format.SpaceFile, error) {
	for _, e := range library.InSpace() {
		if e.Rule == r.String() {
			return readInSpace(e)
		}
	}
	const density, seed, side = 0.5, 2, 48 // on a smaller board Clouds seldom last
	cells, err := space.Soup(cmp.Or(cmp.Or(board, &space.Board{}).Size, space.Cube(side)), density, seed, 0)
	return &format.SpaceFile{Cells: cells, Rule: r}, err
}

// setSpaceRule is setRule for three dimensions, which it enters if need be.
func (b *Bridge) setSpaceRule(r request) (any, error) {
	o, err := spaceOverrides(r)
	if err != nil {
		return nil, err
	}
	var file *format.SpaceFile
	kind := edited
	if b.solid == nil || r.How == "start" && o.Rule != nil {
		kind = replaced
		if file, err = startFor(*o.Rule, o.Board); err != nil {
			return nil, err
		}
	} else if file = b.solid.File(); o.Rule != nil {
		file.Rule = *o.Rule
	}
	population, loss := file.Cells.Population(), ""
	if o.Board != nil {
		if err := workspace.Reboard(file, *o.Board); err != nil {
			return nil, err
		}
	}
	if file.Cells.Population() < population {
		loss = "cropped"
	}
	_, err = b.changeSpace(kind, file)
	return loss, err
}

func (b *Bridge) sliceStroke(r request) (any, error) {
	kind, from := continued, space.Point{X: int(r.X.value().Int64()), Y: int(r.Y.value().Int64()), Z: b.slice(r)}
	if r.First {
		if kind, b.ink = edited, 1; b.solid.At(from) {
			b.ink = 0
		}
	}
	return b.change(kind, func() error {
		b.solid.Stroke(from, int(r.Dx), int(r.Dy), b.ink != 0)
		return nil
	})
}

func (b *Bridge) spaceScatter(r request) (any, error) {
	board := b.solid.Board()
	cells, err := space.Soup(board.Size, r.Density, r.Seed, 0)
	if err != nil {
		return nil, err
	}
	return b.changeSpace(replaced, &format.SpaceFile{Cells: cells, Rule: b.solid.Rule(), Walls: board.Walls})
}

func (b *Bridge) spaceClear(request) (any, error) { return b.spaceScatter(request{Density: 0}) }

// spaceSave returns RLE3 whatever the format asked for, and for a "link" gzips it.
func (b *Bridge) spaceSave(r request) (any, error) {
	var out bytes.Buffer
	var err error
	switch file := b.solid.File(); {
	case r.Area != nil:
		return onlyFlat(b, r)
	case r.How == "link":
		packer := gzip.NewWriter(&out)
		file.Comments = nil
		err = errors.Join(format.WriteSpace(packer, file), packer.Close())
	default:
		err = format.WriteSpace(&out, file)
	}
	return binary{data: out.Bytes()}, err
}

func (b *Bridge) spaceIdentify(request) (any, error) {
	const limit = 4096
	r, err := space.Identify(context.Background(), b.solid.Cells(), limit, b.solid.Options())
	answer := identity{Kind: analysis.Kind(r.Kind), Since: number{r.Since}, Period: r.Period, Objects: []label{}, Labels: []label{}}
	if r.Kind == repeat.Spaceship {
		answer.Moves = []int{r.Moves.X, r.Moves.Y, r.Moves.Z}
	}
	return answer, err
}
