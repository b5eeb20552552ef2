package bridge

import (
	"encoding/binary"
	"math/big"

	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/internal/readings"
)

// A chart describes the numbers that come with it. Each sample is its generation and then a
// value for each line, in eight bytes each. The present run's samples are followed by the previous run's.
type chart struct {
	Lines   []line `json:"lines"`
	Present int    `json:"present"` // the number of its samples
}

// A line is a model's measure, the count of a state, or with neither the population.
type line struct {
	Measure *[2]string `json:"measure,omitempty"` // its name in English and in Polish
	State   int        `json:"state,omitempty"`
}

// charted returns what is drawn of a sample: a model's measure, or else its live states.
func charted(s readings.Sample) readings.List {
	switch {
	case s.Measures != nil:
		return s.Measures
	case s.States == nil:
		return readings.List{{Value: new(big.Float).SetInt(s.Population)}}
	case s.States[0].State == 0:
		return s.States[1:]
	}
	return s.States
}

func (c *call) chart(nothing) (chart, error) {
	present, previous := c.work.Record()
	about := chart{Present: len(present)}
	for _, reading := range charted(present[0]) {
		l := line{State: reading.State}
		if present[0].Measures != nil {
			l.Measure = &[2]string{reading.Name, polish.Of(reading.Name)}
		}
		about.Lines = append(about.Lines, l)
	}
	var numbers []float64
	for _, sample := range append(present, previous...) {
		generation, _ := sample.Generation.Float64()
		numbers = append(numbers, generation)
		for _, reading := range charted(sample) {
			value, _ := reading.Value.Float64()
			numbers = append(numbers, value)
		}
	}
	return about, binary.Write(&c.out, binary.LittleEndian, numbers)
}

// chartTable gives the present run as CSV, as petri plot writes it.
func (c *call) chartTable(nothing) error {
	present, _ := c.work.Record()
	return readings.WriteCSV(&c.out, present)
}

func (c *call) forgetRun(nothing) error {
	c.work.ForgetPreviousRun()
	return nil
}
