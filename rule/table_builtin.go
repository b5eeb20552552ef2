package rule

import (
	"fmt"
	"strings"

	"github.com/petri-life/petri/internal/spec"
)

// builtInTables are the tables that need no file. In their transitions a word that
// starts with a capital is a set of states, and stands for a fresh variable each time.
var builtInTables = []struct {
	name        string
	looks       []spec.Look
	sets        map[string]string
	transitions string
}{
	{
		"WireWorld", // by Brian Silverman
		[]spec.Look{
			look("empty", 0x1b2028), look("electron head", 0x4db2ff),
			look("electron tail", 0xffffff), look("wire", 0xd9822b),
		},
		map[string]string{"Any": "0,1,2,3", "Idle": "0,2,3"},
		`1 Any Any Any Any Any Any Any Any 2
		2 Any Any Any Any Any Any Any Any 3
		3 1 Any Idle Idle Idle Idle Idle Idle 1`,
	},
	{
		"LifeHistory", // by Dave Greene, after Brice Due: Life in the odd states
		[]spec.Look{
			look("dead", 0x0e141b), look("alive", 0x5df08a), look("once alive", 0x223a8f),
			look("marked alive", 0xf2fff2), look("marked dead", 0xe0433a),
			look("alive from the start", 0xffe14d), look("boundary", 0x767c85),
		},
		map[string]string{"Any": "0,1,2,3,4,5,6", "On": "1,3,5", "Off": "0,2,4,6", "Unborn": "0,2", "Marked": "3,5"},
		`1 6 Any Any Any Any Any Any Any 2
		Marked 6 Any Any Any Any Any Any Any 4
		Unborn On On On Off Off Off Off Off 1
		4 On On On Off Off Off Off Off 3
		1 On On Any Off Off Off Off Off 1
		3 On On Any Off Off Off Off Off 3
		5 On On Any Off Off Off Off Off 5
		1 Any Any Any Any Any Any Any Any 2
		Marked Any Any Any Any Any Any Any Any 4`,
	},
}

func parseBuiltInTable(name string) (Rule, error) {
	for _, builtIn := range builtInTables {
		if name != builtIn.name {
			continue
		}
		text := fmt.Sprintf("@RULE %s\n@TABLE\nn_states:%d\nneighborhood:Moore\nsymmetries:permute\n", name, len(builtIn.looks))
		for line := range strings.Lines(builtIn.transitions) {
			words := strings.Fields(line)
			for i, word := range words {
				if set, ok := builtIn.sets[word]; ok {
					words[i] = fmt.Sprint(word, i)
					text += fmt.Sprintf("var %s={%s}\n", words[i], set)
				}
			}
			text += strings.Join(words, ",") + "\n"
		}
		r, err := ParseTable([]byte(text))
		if err == nil {
			r.(*table).looks, r.(*table).source = builtIn.looks, ""
		}
		return r, err
	}
	return nil, errOtherFamily
}

func look(name string, colour uint32) spec.Look {
	return spec.Look{Name: name, Colour: spec.RGB(colour)}
}
