package chart

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/universe"
)

// A Reading is a number about a model: the count of a state, or its measure.
type Reading struct {
	Name  string
	Value *big.Float

	state int
}

// Readings are those of one generation: the finite counts in order, and then any measure.
type Readings struct {
	States   ReadingList `json:"states,omitempty"`
	Measures ReadingList `json:"measures,omitempty"`
}

// A ReadingList is in JSON an object that keeps its order.
type ReadingList []Reading

// ReadingsOf returns a universe's readings, which are empty unless its rule is a model.
func ReadingsOf(u *universe.Universe) (r Readings) {
	found, c := u.Readings(), compiled.OnPlane(u.Rule())
	if found == nil {
		return r
	}
	for state, count := range found.Counts {
		if count != nil {
			r.States = append(r.States, Reading{c.Looks[state].Name, new(big.Float).SetInt(count), state})
		}
	}
	if c.Measure() != nil {
		r.Measures = ReadingList{{Name: c.Measure().Name, Value: big.NewFloat(found.Measure)}}
	}
	return r
}

// Number returns a count in full, and any other value to six digits.
func (r Reading) Number() string {
	if r.Value.IsInt() {
		return r.Value.Text('f', 0)
	}
	return r.Value.Text('g', 6)
}

// MarshalJSON returns an object of the names and numbers.
func (l ReadingList) MarshalJSON() ([]byte, error) {
	var fields []string
	for _, r := range l {
		fields = append(fields, fmt.Sprintf("%s:%s", strconv.Quote(r.Name), r.Number()))
	}
	return []byte("{" + strings.Join(fields, ",") + "}"), nil
}
