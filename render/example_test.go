package render_test

import (
	"context"
	"fmt"
	"log"
	"math/big"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/universe"
)

func ExampleStill() {
	var blinker pattern.Bitmap
	blinker.SetRun(pattern.Run{Length: 3, State: 1})
	u, err := universe.New(&blinker, universe.Options{})
	if err != nil {
		log.Fatal(err)
	}
	picture, err := render.Still(context.Background(), u, big.NewInt(1), render.Options{Scale: 10})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.Image().Bounds()) // or picture.WritePNG(file)
	// Output: (0,0)-(10,30)
}
