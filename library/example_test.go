package library_test

import (
	"fmt"
	"log"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/library"
)

func ExampleFind() {
	entry, _ := library.Find(library.BuiltIn(), "Żołądź")
	file, err := entry.Read(format.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(entry.Name, "is a", entry.Family, "of", file.Cells.Population(), "cells")
	// Output: acorn is a methuselah of 7 cells
}

func ExampleScan() {
	entries, _, err := library.Scan("../examples")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(library.Search(entries, "diehard")[0].Name)
	// Output: diehard
}
