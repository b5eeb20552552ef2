package census_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/rule"
)

// With a folder in place of "", a later run goes on from where this one stops.
func ExampleRun() {
	ledger, err := census.OpenLedger("", census.Search{Rule: rule.Life(), Symmetry: census.C1, Seed: "stored"})
	if err != nil {
		log.Fatal(err)
	}
	if err := census.Run(context.Background(), ledger, 40, 0, nil); err != nil {
		log.Fatal(err)
	}
	gliders := ledger.Tally.Objects["xq4_153"]
	fmt.Println(ledger.Tally.Soups, "soups gave", gliders.Count, "gliders, the first in soup", gliders.Soup)
	// Output: 40 soups gave 82 gliders, the first in soup 2
}
