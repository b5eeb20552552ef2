package analysis_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
)

func ExampleIdentify() {
	file, err := format.ReadFile("../examples/acorn.rle", format.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := analysis.Identify(context.Background(), file.Cells, analysis.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Kind, "from", result.Since, "with", result.Population, "cells")
	fmt.Println("commonest:", result.Objects[0].Count, result.Objects[0].Apgcode)
	// Output:
	// ash from 5206 with 633 cells
	// commonest: 41 xp2_7
}

func ExampleParseApgcode() {
	beehive, err := analysis.ParseApgcode("xs6_696")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(beehive.Population(), "cells in", beehive.Bounds().Width, "columns")
	// Output: 6 cells in 3 columns
}
