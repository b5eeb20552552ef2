package pattern_test

import (
	"fmt"
	"log"
	"math/big"

	"github.com/petri-life/petri/pattern"
)

func ExampleCombine() {
	var row pattern.Bitmap
	row.SetRun(pattern.Run{X: -2, Length: 5, State: 1})
	column, err := pattern.Turn(&row, nil, 1, false)
	if err != nil {
		log.Fatal(err)
	}
	cross, err := pattern.Combine(&row, pattern.Translate(column, big.NewInt(0), big.NewInt(1)), pattern.Or)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cross.Population(), "cells,", cross.Bounds())
	// Output: 9 cells, 5x5 at (-2, -1)
}
