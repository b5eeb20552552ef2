package format_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/rule"
)

func ExampleRead() {
	text := "#N Glider\nx = 3, y = 3, rule = 23/3:T8,6\nbo$2bo$3o!"
	f, err := format.Read(strings.NewReader(text), format.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(f.Name, f.Format, f.Rule, f.Board, f.Cells.Bounds())
	// Output: Glider rle B3/S23 torus:8x6 3x3 at (-1, -1)
}

func ExampleReadGrid() {
	_, err := format.ReadGrid(strings.NewReader("....\n.XX.\n.XX\n"), format.Options{Name: "gra.txt"})
	fmt.Println(err)
	// Output: gra.txt:3:4: row 3 has 3 cells but the rows above have 4; make every row equally long
}

func ExampleFile_OnBoard() {
	blinker, err := format.Read(strings.NewReader("3o!"), format.Options{})
	if err != nil {
		log.Fatal(err)
	}
	placed, err := blinker.OnBoard(rule.Board{Topology: rule.Torus, Width: 5, Height: 3})
	if err != nil {
		log.Fatal(err)
	}
	warnings, err := format.Write(os.Stdout, placed, format.Grid)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(warnings[0])
	// Output:
	// .....
	// .XXX.
	// .....
	// a grid cannot hold the board; read the file with --board torus:5x3, or write RLE
}

func ExampleWrite() {
	f, err := format.Read(strings.NewReader("Glider\n0,1,0\n0,0,1\n1,1,1\n"), format.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := format.Write(os.Stdout, f, format.RLE); err != nil {
		log.Fatal(err)
	}
	// Output:
	// #N Glider
	// x = 3, y = 3, rule = B3/S23
	// bo$2bo$3o!
}
