package workspace

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/universe"
)

// The answers in English, as the command and the terminal viewer give them.

// Count returns a phrase such as "1 live cell" or "5 live cells".
func Count(n *big.Int, noun string) string {
	if n.IsInt64() && n.Int64() == 1 {
		return "1 " + noun
	}
	return n.String() + " " + noun + "s"
}

// Sentence returns one such as "Blinker: an oscillator of period 2, with 3 cells."
func (id Identity) Sentence() string {
	if id.WithoutEdges != nil {
		return id.WithoutEdges.Sentence() + " This board's edges change that: " + id.Fate() + "."
	}
	sentence := id.Fate()
	if id.Kind != outcome.Extinct {
		sentence += ", with " + Count(id.Population, "cell")
	}
	if id.Known.Name != "" {
		return id.Known.Title + ": " + sentence + "."
	}
	return strings.ToUpper(sentence[:1]) + sentence[1:] + "."
}

// Fate returns a phrase such as "an oscillator of period 3 from generation 656".
func (id Identity) Fate() string {
	var phrase string
	switch id.Kind {
	case outcome.Extinct:
		return fmt.Sprintf("dies out at generation %v", id.Since)
	case outcome.Unknown:
		return fmt.Sprintf("unknown, as nothing is established by generation %v", id.Since)
	case outcome.StillLife:
		phrase = "a still life"
	case outcome.Oscillator:
		phrase = fmt.Sprintf("an oscillator of period %d", id.Period)
	case outcome.Spaceship, outcome.Puffer:
		if phrase = fmt.Sprintf("a %s of period %d that moves ", id.Kind, id.Period); id.Dz == nil {
			phrase += velocity(id.Dx, id.Dy, id.Period)
		} else {
			phrase += fmt.Sprintf("by (%d, %d, %d)", id.Dx, id.Dy, *id.Dz)
		}
	case outcome.Gun:
		phrase = fmt.Sprintf("a gun of period %d", id.Period)
	case outcome.Ash:
		phrase = "ash"
	default:
		phrase = "grows for ever"
	}
	if id.Since.Sign() != 0 {
		phrase += fmt.Sprintf(" from generation %v", id.Since)
	}
	if id.Kind == outcome.Growing && id.Growth != "" {
		phrase += " (" + id.Growth + " growth)"
	}
	return phrase
}

// velocity returns a phrase such as "at c/4 diagonal (down and right)".
func velocity(dx, dy, period int64) string {
	var ways []string
	for _, axis := range []struct {
		by         int64
		less, more string
	}{{dy, "up", "down"}, {dx, "left", "right"}} {
		if axis.by < 0 {
			ways = append(ways, axis.less)
		} else if axis.by > 0 {
			ways = append(ways, axis.more)
		}
	}
	long, short := max(dx, -dx, dy, -dy), min(max(dx, -dx), max(dy, -dy))
	speed := big.NewRat(long, period)
	name := strings.TrimSuffix(speed.Num().String()+"c/"+speed.Denom().String(), "/1")
	if speed.Num().Int64() == 1 {
		name = name[1:]
	}
	switch short {
	case 0:
		name += " orthogonal"
	case long:
		name += " diagonal"
	default:
		name = fmt.Sprintf("(%d,%d)c/%d oblique", long, short, period)
	}
	return fmt.Sprintf("at %s (%s)", name, strings.Join(ways, " and "))
}

// DescribeFate returns how a cell is now and what it does next, as in "is dead and has 3 live
// neighbours" and "comes alive (birth)".
func DescribeFate(fate universe.Fate, r *compiled.Rule) (now, next string) {
	state := func(n uint8) string {
		if r.Looks != nil && r.Looks[n].Name != "" {
			return fmt.Sprintf("state %d (%s)", n, r.Looks[n].Name)
		}
		return fmt.Sprint("state ", n)
	}
	switch now, next = "dead", whatHappens(fate.Cause); {
	case fate.Cause == outcome.Transition && fate.NextState == fate.State:
		now, next = "in "+state(fate.State), "stays in "+state(fate.State)
	case fate.Cause == outcome.Transition:
		now, next = "in "+state(fate.State), "goes to "+state(fate.NextState)
	case fate.Alive:
		now = "alive"
	}
	has := Count(big.NewInt(int64(fate.Neighbours)), "live neighbour")
	if weighted, withItself := r.Weighted(); withItself {
		has = fmt.Sprintf("a weighted sum of %d, itself included", fate.Neighbours)
	} else if weighted {
		has = fmt.Sprint("a weighted sum of ", fate.Neighbours)
	}
	return fmt.Sprintf("is %s and has %s", now, has), next
}

// RuleInTurn returns the one of two alternating rules that steps from a generation, or "" for any other rule.
func RuleInTurn(r *compiled.Rule, generation *big.Int) string {
	if r.Family != spec.Alternating {
		return ""
	}
	return r.Phases()[r.Phase(generation)].Step.String()
}

// DescribeTurn returns a sentence that names the RuleInTurn, or "" if there is none.
func DescribeTurn(r *compiled.Rule, generation *big.Int) string {
	if inTurn := RuleInTurn(r, generation); inTurn != "" {
		return fmt.Sprintf("Of the two rules, %s applies now.", inTurn)
	}
	return ""
}

func whatHappens(cause string) string {
	switch cause {
	case outcome.Birth:
		return "comes alive (birth)"
	case outcome.Survival:
		return "stays alive (survival)"
	case outcome.Loneliness:
		return "dies of loneliness"
	case outcome.Overcrowding:
		return "dies of overcrowding"
	case outcome.Mismatch:
		return "dies: under this rule no cell survives with those neighbours"
	}
	return "stays dead"
}
