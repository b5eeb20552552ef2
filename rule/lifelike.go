package rule

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// LifeLike is a two-state rule under which a cell's fate depends only on its own
// state and on how many of its eight neighbours are alive.
//
//	n n n
//	n . n
//	n n n
type LifeLike struct {
	Birth    Counts // with this many live neighbours a dead cell comes alive
	Survival Counts // with this many a live cell stays alive
}

// Life returns Conway's rule, B3/S23.
func Life() LifeLike {
	return LifeLike{Birth: 1 << 3, Survival: 1<<2 | 1<<3}
}

// String returns the rule in the form B3/S23.
func (r LifeLike) String() string { return "B" + r.Birth.String() + "/S" + r.Survival.String() }

// States returns 2.
func (LifeLike) States() int { return 2 }

// Reach returns 1.
func (LifeLike) Reach() int { return 1 }

// Next returns 1 if the cell in the middle of n is born or survives, or else 0.
func (r LifeLike) Next(n *Neighbourhood) uint8 {
	neighbours := n.At(-1, -1) + n.At(0, -1) + n.At(1, -1) +
		n.At(-1, 0) + n.At(1, 0) +
		n.At(-1, 1) + n.At(0, 1) + n.At(1, 1)
	counts := r.Birth
	if n.At(0, 0) != 0 {
		counts = r.Survival
	}
	if counts.Has(int(neighbours)) {
		return 1
	}
	return 0
}

// Counts is a set of neighbour counts: it holds n if bit n is set.
type Counts uint32

// Has reports whether n is in the set.
func (c Counts) Has(n int) bool { return c>>n&1 != 0 }

// String returns the counts as rising digits.
func (c Counts) String() string {
	var digits strings.Builder
	for n := range 9 {
		if c.Has(n) {
			digits.WriteByte('0' + byte(n))
		}
	}
	return digits.String()
}

// lifeLikeSpellings are the ways in which people write a Life-like rule.
var lifeLikeSpellings = []*regexp.Regexp{
	regexp.MustCompile(`^B(?P<birth>\d*)(?:[/_]?S(?P<survival>\d*))?$`), // B3/S23, B3S23, B2
	regexp.MustCompile(`^S(?P<survival>\d*)(?:[/_]?B(?P<birth>\d*))?$`), // S23/B3
	regexp.MustCompile(`^B(?P<birth>\d*)/(?P<survival>\d*)$`),           // B3/23
	regexp.MustCompile(`^(?P<birth>\d*)/S(?P<survival>\d*)$`),           // 3/S23
	regexp.MustCompile(`^S?(?P<survival>\d*)/B?(?P<birth>\d*)$`),        // 23/3
}

func parseLifeLike(text string) (Rule, error) {
	for _, spelling := range lifeLikeSpellings {
		match := spelling.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		birth, err := parseCounts(match[spelling.SubexpIndex("birth")])
		if err != nil {
			return nil, err
		}
		survival, err := parseCounts(match[spelling.SubexpIndex("survival")])
		if err != nil {
			return nil, err
		}
		if birth.Has(0) {
			return nil, errors.New("B0 rules, under which empty space comes alive, are not supported")
		}
		return LifeLike{Birth: birth, Survival: survival}, nil
	}
	return nil, errOtherFamily
}

func parseCounts(digits string) (Counts, error) {
	var counts Counts
	for _, digit := range digits {
		if digit > '8' {
			return 0, fmt.Errorf("a cell has 8 neighbours, so the count %c cannot occur", digit)
		}
		counts |= 1 << (digit - '0')
	}
	return counts, nil
}
