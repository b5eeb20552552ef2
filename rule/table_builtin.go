package rule

import (
	"fmt"
	"strings"
)

// builtInTables are the tables that need no file. In their transitions a word that
// starts with a capital is a set of states, and stands for a fresh variable each time.
var builtInTables = []struct {
	name        string
	looks       []State
	sets        map[string]string
	transitions string
}{
	{
		"WireWorld", // by Brian Silverman
		[]State{
			{"empty", "pusto", rgb(0x1b2028)}, {"electron head", "głowa elektronu", rgb(0x4db2ff)},
			{"electron tail", "ogon elektronu", rgb(0xffffff)}, {"wire", "przewód", rgb(0xd9822b)},
		},
		map[string]string{"Any": "0,1,2,3", "Idle": "0,2,3"},
		`1 Any Any Any Any Any Any Any Any 2
		2 Any Any Any Any Any Any Any Any 3
		3 1 Any Idle Idle Idle Idle Idle Idle 1`,
	},
	{
		"LifeHistory", // by Dave Greene, after Brice Due: Life in the odd states
		[]State{
			{"dead", "martwa", rgb(0x0e141b)}, {"alive", "żywa", rgb(0x5df08a)}, {"once alive", "kiedyś żywa", rgb(0x223a8f)},
			{"marked alive", "oznaczona żywa", rgb(0xf2fff2)}, {"marked dead", "oznaczona martwa", rgb(0xe0433a)},
			{"alive from the start", "żywa od początku", rgb(0xffe14d)}, {"boundary", "granica", rgb(0x767c85)},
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
