package cluster

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"github.com/petri-life/petri/census"
)

// A result counts a batch, or only its first soups if more would not fit in a message.
type result struct {
	batch
	Tally   *census.Tally `json:"tally,omitempty"`
	Seconds float64       `json:"seconds"`
	Failure string        `json:"failure,omitempty"` // in place of a tally
}

// readResult checks that a result answers the batch that was asked.
func readResult(data []byte, wanted census.Search, asked span) (r result, err error) {
	var search census.Search
	switch err := json.Unmarshal(data, &r); {
	case r.Version != 0 && r.Version != version:
		return r, fmt.Errorf("is of version %d and not %d", r.Version, version)
	case err != nil || r.Version == 0:
		return r, errors.New("cannot be read")
	case r.span != asked || json.Unmarshal(r.Search, &search) != nil || search.String() != wanted.String():
		return r, errors.New("is of other soups")
	case r.Failure == "" && (r.Seconds < 0 || !plausible(r.Tally, asked)):
		return r, errors.New("does not add up")
	}
	return r, nil
}

// word matches an apgcode, or the name of a kind of growth.
var word = regexp.MustCompile(`\A\w+\z`)

// plausible reports whether a tally could be that of the first soups of a span.
func plausible(t *census.Tally, s span) bool {
	if t == nil || t.Soups == 0 || t.Soups > s.To-s.From {
		return false
	}
	within := func(soup uint64) bool { return soup >= s.From && soup-s.From < t.Soups }
	for code, f := range t.Objects {
		if f.Count == 0 || !within(f.Soup) || !word.MatchString(code) {
			return false
		}
	}
	for _, f := range []census.Finding{t.Growing, t.Unsettled} {
		if f.Count > t.Soups || f.Count > 0 && !within(f.Soup) {
			return false
		}
	}
	var growing uint64
	for _, g := range t.Growths {
		if growing += g.Count; g.Count == 0 || g.Count > t.Soups || !within(g.Soup) || !word.MatchString(g.Kind+g.Rate) {
			return false
		}
		for code := range g.Makes {
			if !word.MatchString(code) {
				return false
			}
		}
	}
	for _, life := range t.Longest {
		if life.Generations < 0 || !within(life.Soup) {
			return false
		}
	}
	return growing == t.Growing.Count && t.Growing.Count+t.Unsettled.Count <= t.Soups
}
