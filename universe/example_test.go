package universe_test

import (
	"context"
	"fmt"
	"log"
	"math/big"
	"os"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// Read a pattern, run it, and write what it has become.
func Example() {
	file, err := format.Read(strings.NewReader("bo$2bo$3o!"), format.Options{})
	if err != nil {
		log.Fatal(err)
	}
	u, err := universe.New(file.Cells, universe.Options{Rule: file.Rule, Board: file.Board})
	if err != nil {
		log.Fatal(err)
	}
	if err := u.Step(context.Background(), 400); err != nil {
		log.Fatal(err)
	}
	fmt.Println(u.Population(), "cells,", u.Bounds())
	if _, err := format.Write(os.Stdout, &format.File{Cells: u, Rule: u.Rule()}, format.Grid); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 5 cells, 3x3 at (100, 100)
	// .X.
	// ..X
	// XXX
}

func ExampleUniverse_UntilStable() {
	var row pattern.Bitmap
	row.SetRun(pattern.Run{X: -5, Length: 10, State: 1})
	u, err := universe.New(&row, universe.Options{Board: rule.Board{Topology: rule.Torus, Width: 32, Height: 32}})
	if err != nil {
		log.Fatal(err)
	}
	end, err := u.UntilStable(context.Background(), 1000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(end.Kind, "from generation", end.Since, "with period", end.Period)
	// Output: periodic from generation 2 with period 15
}

func ExampleUniverse_Explain() {
	var blinker pattern.Bitmap
	blinker.SetRun(pattern.Run{Length: 3, State: 1})
	u, err := universe.New(&blinker, universe.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fate, err := u.Explain(big.NewInt(0), big.NewInt(0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", fate)
	// Output: {Alive:true Neighbours:1 Next:false Cause:loneliness State:1 NextState:0}
}
