package main

import (
	"fmt"
	"path/filepath"
)

func benchmarks() []benchmark {
	return []benchmark{
		{"torus", 40, whole(soup(4096, "B3/S23:T4096,4096"), 256, quickLifeByOnes)},
		{"torus-step", 300, perStep(soup(4096, "B3/S23:T4096,4096"), 256)},
		{"highlife-step", 100, perStep(soup(4096, "B36/S23:T4096,4096"), 256)},
		{"soup-1024", 8, whole(soup(1024, "B3/S23"), 32768, quickLife)},
		{"soup-4096", 10, whole(soup(4096, "B3/S23"), 10000, quickLife)},
	}
}

// An input returns the path of a pattern file.
type input func(*lab) (string, error)

// soup is a half-alive square.
func soup(side int, rule string) input {
	return func(l *lab) (string, error) {
		path := filepath.Join(l.dir, "soup.rle")
		_, _, err := runOnce(l.petri, "random", "--size", fmt.Sprintf("%dx%d", side, side), "--seed", "1", "--rule", rule, "-o", path)
		return path, err
	}
}
