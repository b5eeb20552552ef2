package source

import "github.com/petri-life/petri/library"

// FindMetapixel returns the collected pattern that construct.NewMetacell takes.
func FindMetapixel(collected []library.Entry) (library.Entry, bool) {
	if e, ok := library.Find(collected, "otcametapixeloff"); ok {
		return e, true
	}
	return library.Find(collected, "metapixel-galaxy")
}
