package space_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petri-life/petri/space"
)

// Under Bays's Life 5766, two layers of a blinker blink as one does in Life.
func ExampleIdentify() {
	rule, err := space.ParseRule("3D5..7/6")
	if err != nil {
		log.Fatal(err)
	}
	cells, err := space.NewGrid(space.Cube(10), 0)
	if err != nil {
		log.Fatal(err)
	}
	for x := 4; x <= 6; x++ {
		cells.Set(space.Point{X: x, Y: 5, Z: 4}, true)
		cells.Set(space.Point{X: x, Y: 5, Z: 5}, true)
	}
	result, err := space.Identify(context.Background(), cells, 100, space.Options{Rule: rule})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Kind, result.Period, result.Population)
	// Output: oscillator 2 6
}
