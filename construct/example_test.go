package construct_test

import (
	"context"
	"fmt"
	"log"
	"math/big"

	"github.com/petri-life/petri/construct"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/library"
)

func open(name string) *format.File {
	entry, _ := library.Find(library.All(), name)
	file, err := entry.Read(format.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return file
}

func ExampleCompose() {
	loop, err := construct.Compose(context.Background(), []construct.Piece{
		{File: open("gosper-glider-gun")},
		{File: open("eater"), X: big.NewInt(28), Y: big.NewInt(15)},
	}, construct.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(loop.Cells.Population(), "cells,", loop.Cells.Bounds())
	// Output: 43 cells, 36x19 at (0, 0)
}

func ExampleDiff() {
	ctx, glider := context.Background(), open("glider")
	later, err := construct.Compose(ctx, []construct.Piece{{File: glider, Steps: big.NewInt(4)}}, construct.Options{})
	if err != nil {
		log.Fatal(err)
	}
	d, err := construct.Diff(ctx, glider, later, construct.DiffOptions{UpTo: construct.Position})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(d.Same, d.Dx, d.Dy)
	// Output: true 1 1
}
