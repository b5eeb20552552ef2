package eden_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petri-life/petri/eden"
)

func ExampleDecide() {
	grid, err := eden.ParseGrid("010,101,010", 0)
	if err != nil {
		log.Fatal(err)
	}
	result, err := eden.Decide(context.Background(), grid, eden.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, "from a square of side", result.Predecessor.Width)
	// Output: Evolved from a square of side 5
}

func ExampleFewest() {
	block, err := eden.ParseGrid("XX,XX", 0)
	if err != nil {
		log.Fatal(err)
	}
	result, err := eden.Fewest(context.Background(), block, eden.Options{Isolated: true, Margin: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Predecessor.Pattern().Population(), "cells")
	// Output: 3 cells
}
