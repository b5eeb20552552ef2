package source

import (
	"errors"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/library"
)

// Metapixel returns a pattern of the user's collections that construct.NewMetacell takes.
func Metapixel() (*format.File, error) {
	collected, _ := Collected()
	for _, name := range []string{"otcametapixeloff", "metapixel-galaxy"} {
		if e, ok := library.Find(collected, name); ok {
			return Open(Entry(e), Options{OnlyFlat: true})
		}
	}
	return nil, errors.New("no collection has Brice Due's OTCA metapixel; get it with petri library get lifewiki, or install Golly")
}
