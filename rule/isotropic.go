package rule

import (
	"fmt"
	"math/bits"
	"regexp"
	"strings"
	"sync"
)

// An isotropic rule tells apart the arrangements of a number of neighbours, but not an
// arrangement from itself turned or reflected. Alan Hensel gave them letters.
type isotropic struct {
	*mapped
	birth, survival string
}

func (r isotropic) String() string                           { return birthAndSurvival(r) }
func (r isotropic) halves() (birth, survival, suffix string) { return r.birth, r.survival, "" }

// henselPictures draws each letter for one to four neighbours, in alphabetical order.
// A letter for more than four stands for the opposite of its picture for 8 less that.
var henselPictures = [...]string{
	1: "c O../.../...  e .O./.../...",
	2: "a OO./.../...  c O.O/.../...  e .O./O../...  i .O./.../.O.  k .O./.../..O  n O../.../..O",
	3: "a OO./O../...  c O.O/.../O..  e .O./O.O/...  i OOO/.../...  j .OO/O../...  k .O./O../..O  " +
		"n .OO/.../..O  q .OO/.../O..  r .OO/.../.O.  y .O./.../O.O",
	4: "a OOO/O../...  c O.O/.../O.O  e .O./O.O/.O.  i .OO/.../.OO  j .OO/O../.O.  k .OO/O../..O  n OOO/.../..O  " +
		"q OO./O../..O  r .OO/..O/.O.  t OOO/.../.O.  w .OO/O../O..  y .OO/.../O.O  z .OO/.../OO.",
}

const (
	centreBit      = 1 << 4
	neighbourBits  = 1<<9 - 1 - centreBit
	withoutLetters = "*" // stands for the one arrangement of 0 or 8 neighbours
)

// henselLetters returns the letter of each arrangement with a dead centre.
var henselLetters = sync.OnceValue(func() (letters [1 << 9]byte) {
	letters[0], letters[neighbourBits] = withoutLetters[0], withoutLetters[0]
	for count, pictures := range henselPictures {
		fields := strings.Fields(pictures)
		for i := 0; i < len(fields); i += 2 {
			cells := drawn(strings.Split(strings.ReplaceAll(fields[i+1], "O", "n"), "/")...)
			for orientation := range 8 {
				arrangement := 0
				for j, o := range cells {
					if cells[j] = (offset{o.dy, o.dx}); orientation%2 == 1 {
						cells[j] = offset{-o.dx, o.dy}
					}
					arrangement |= 1 << (4 - 3*o.dy - o.dx)
				}
				if letters[arrangement] = fields[i][0]; count < 4 {
					letters[arrangement^neighbourBits] = fields[i][0]
				}
			}
		}
	}
	return letters
})

// lettersFor returns all the letters that go with a count.
func lettersFor(count int) (letters string) {
	for field := range strings.FieldsSeq(henselPictures[min(count, 8-count)]) {
		if len(field) == 1 {
			letters += field
		}
	}
	if letters == "" {
		return withoutLetters
	}
	return letters
}

func without(letters, left string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(left, r) {
			return -1
		}
		return r
	}, letters)
}

// A letterSet holds the letters that a birth or a survival has for each count.
type letterSet [9]string

var henselTerm = regexp.MustCompile(`^(\d)(-?)([a-z]*)`)

func parseLetters(text string) (set letterSet, err error) {
	for text != "" {
		term := henselTerm.FindStringSubmatch(text)
		if term == nil {
			return set, fmt.Errorf("%q must follow a count, as in B2-a/S12", text[:1])
		}
		count, letters := int(term[1][0]-'0'), term[3]
		if count > 8 {
			return set, fmt.Errorf("a cell has 8 neighbours, so the count %d cannot occur", count)
		}
		all := lettersFor(count)
		switch strange := without(letters, all); {
		case strange != "" && all == withoutLetters:
			return set, fmt.Errorf("the count %d takes no letters", count)
		case strange != "":
			return set, fmt.Errorf("the count %d has no letter %s, only %s", count, escaped(string(strange[:1])), all)
		case letters == "" || term[2] == "-":
			letters = without(all, letters)
		}
		set[count], text = set[count]+letters, text[len(term[0]):]
	}
	return set, nil
}

func (s *letterSet) has(neighbours int) bool {
	return strings.IndexByte(s[bits.OnesCount(uint(neighbours))], henselLetters()[neighbours]) >= 0
}

// String gives each count its letters or those that it lacks, whichever is shorter.
func (s *letterSet) String() (text string) {
	for count, letters := range s {
		lacking := without(lettersFor(count), letters)
		switch present := without(lettersFor(count), lacking); {
		case present == "":
		case lacking == "":
			text += fmt.Sprint(count)
		case len(present) <= len(lacking)+1:
			text += fmt.Sprint(count, present)
		default:
			text += fmt.Sprint(count, "-", lacking)
		}
	}
	return text
}

func parseIsotropic(birth, survival string) (twoState, error) {
	var sets [2]letterSet
	for i, text := range []string{birth, survival} {
		var err error
		if sets[i], err = parseLetters(text); err != nil {
			return nil, err
		}
	}
	return fromLetters(&sets), nil
}

// fromLetters returns the rule with the given births and survivals, as a Life-like one if it is.
func fromLetters(sets *[2]letterSet) twoState {
	birth, survival := sets[0].String(), sets[1].String()
	if strings.Trim(birth+survival, countDigits) == "" {
		b, _ := moore.parseCounts(birth)
		s, _ := moore.parseCounts(survival)
		return LifeLike{b, s}
	}
	fate := func(arrangement int) bool { return sets[arrangement/centreBit&1].has(arrangement & neighbourBits) }
	return isotropic{newMapped(&moore, fate), birth, survival}
}

// simplest returns a rule in Hensel's notation, if that can say it.
func simplest(r *mapped) twoState {
	if r.shape != &moore {
		return r
	}
	var sets [2]letterSet
	for arrangement, fate := range r.fates {
		if neighbours := arrangement & neighbourBits; fate {
			sets[arrangement/centreBit&1][bits.OnesCount(uint(neighbours))] += string(henselLetters()[neighbours])
		}
	}
	for arrangement, fate := range r.fates {
		if fate != sets[arrangement/centreBit&1].has(arrangement&neighbourBits) {
			return r
		}
	}
	return fromLetters(&sets)
}
