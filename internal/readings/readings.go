// Package readings samples a run, and names a model's numbers for charts and reports.
package readings

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/rule"
)

// A Reading is a number about a model: the count of a state, or its measure.
type Reading struct {
	Name  string
	Value *big.Float
	State int // that is counted
}

// Named are the readings of one generation: the finite counts in order, and then any measure.
type Named struct {
	States   List `json:"states,omitempty"`
	Measures List `json:"measures,omitempty"`
}

// A List is in JSON an object that keeps its order.
type List []Reading

// Name returns what universe.Universe.Readings gives under a rule, with the names.
func Name(under rule.Rule, counts []*big.Int, measure float64) (r Named) {
	if under == nil || counts == nil {
		return r
	}
	c := compiled.OnPlane(under)
	for state, count := range counts {
		if count != nil {
			r.States = append(r.States, Reading{c.Looks[state].Name, new(big.Float).SetInt(count), state})
		}
	}
	if c.Measure() != nil {
		r.Measures = List{{Name: c.Measure().Name, Value: big.NewFloat(measure)}}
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
func (l List) MarshalJSON() ([]byte, error) {
	var fields []string
	for _, r := range l {
		fields = append(fields, fmt.Sprintf("%s:%s", strconv.Quote(r.Name), r.Number()))
	}
	return []byte("{" + strings.Join(fields, ",") + "}"), nil
}
