package readings

import (
	"bufio"
	"fmt"
	"io"
	"math/big"
	"slices"
)

// A Sample is all that is noted of one generation.
type Sample struct {
	Generation, Population *big.Int
	Named
}

// WriteCSV writes a header and a line for each sample, with the numbers in full. A model's
// readings follow the population.
func WriteCSV(w io.Writer, samples []Sample) error {
	out := bufio.NewWriter(w)
	out.WriteString("generation,population")
	for i, sample := range samples {
		columns := slices.Concat(sample.States, sample.Measures)
		for j := 0; i == 0 && j < len(columns); j++ {
			out.WriteString("," + columns[j].Name)
		}
		fmt.Fprintf(out, "\n%v,%v", sample.Generation, sample.Population)
		for _, reading := range columns {
			out.WriteString("," + reading.Number())
		}
	}
	out.WriteString("\n")
	return out.Flush()
}
