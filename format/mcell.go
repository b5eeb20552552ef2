package format

import (
	"bufio"
	"bytes"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/petri-life/petri/rule"
)

// MCell's format has a keyword on each line. The cells are much like RLE's, with no end mark:
//
//	#MCell 4.20
//	#GAME Generations
//	#RULE 345/2/4
//	#BOARD 200x200
//	#WRAP 1
//	#L .AA$BBB
var mcellCodec = codec{
	format: MCell, title: "MCell", extension: ".mcl",
	recognises: func(h head) bool { return bytes.HasPrefix(bytes.ToLower(h.first), []byte("#mcell")) }, read: readMCell,
	size: sizeRLE, write: writeMCell, holdsRule: true, holdsStates: true,
}

// mcellPrefix starts the letters, a to j, that each add 24 to a state.
const mcellPrefix = 'a'

// mcellWireWorld is WireWorld in the notation of MCell's game "Rules table".
const mcellWireWorld = "1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3"

var (
	mcellElementary = regexp.MustCompile(`(?i)^R1,W([0-9a-f]{1,2})$`)
	mcellBoard      = regexp.MustCompile(`^\d+x\d+$`)
)

// An mcellHead is the settings above the cells. A keyword that comes again adds to its value.
type mcellHead struct {
	values  map[string]string
	offsets map[string]int
}

func readMCell(r *reader) error {
	h := mcellHead{map[string]string{}, map[string]int{}}
	var cells []line
	for l := range lines(r.text, 0) {
		keyword, rest, _ := bytes.Cut(l.text, []byte(" "))
		switch key := strings.ToUpper(string(keyword)); key {
		case "#L":
			cells = append(cells, line{text: rest, offset: l.offset + len(l.text) - len(rest)})
		case "#D":
			r.describe(trim(rest))
		case "#GAME", "#RULE", "#GOLLY", "#BOARD", "#WRAP":
			h.values[key], h.offsets[key] = h.values[key]+string(trim(rest)), l.offset
		case extendedMark:
			if err := r.rleExtension(l); err != nil {
				return err
			}
		default:
			if len(l.text) > 0 && !l.startsWith("#") {
				return r.faultAt(l.offset, "each line of an MCell file starts with a keyword, such as #L for cells")
			}
		}
	}
	if err := r.mcellRule(h); err != nil {
		return err
	}
	return r.mcellCells(cells)
}

func (r *reader) mcellRule(h mcellHead) error {
	game, notation, at := strings.ToLower(h.values["#GAME"]), h.values["#RULE"], h.offsets["#RULE"]
	elementary := mcellElementary.FindStringSubmatch(notation)
	switch {
	case h.values["#GOLLY"] != "":
		notation, at = h.values["#GOLLY"], h.offsets["#GOLLY"]
	case game == "rules table" && strings.TrimRight(notation, ",") == mcellWireWorld:
		notation = "WireWorld"
	case game == "1-d binary" && elementary != nil:
		number, _ := strconv.ParseUint(elementary[1], 16, 8)
		notation = fmt.Sprint("W", number)
	case r.options.Rule == nil && !slices.Contains([]string{"", "life", "generations", "larger than life", "margolus"}, game):
		return r.faultAt(h.offsets["#GAME"], "Petri lacks MCell's family %.40q; give a rule with --rule", h.values["#GAME"])
	}
	if size := h.values["#BOARD"]; h.values["#WRAP"] != "" && size != "" && !strings.Contains(notation, ":") {
		if !mcellBoard.MatchString(size) {
			return r.faultAt(h.offsets["#BOARD"], "cannot read this board; write it like #BOARD 200x100")
		}
		notation += map[bool]string{true: ":P", false: ":T"}[h.values["#WRAP"] == "0"] + size
	}
	return r.setRule([]byte(notation), at)
}

func (r *reader) mcellCells(rows []line) error {
	c, states := &r.canvas, r.file.Rule.States()
	var count int64
	extra := 0
	for _, l := range rows {
		for i, symbol := range l.text {
			var err error
			switch run := max(count, 1); {
			case symbol == ' ':
				continue
			case isDigit(symbol) && count < rule.MaxSide:
				count = 10*count + int64(symbol-'0')
				continue
			case mcellPrefix <= symbol && symbol <= 'j' && extra == 0:
				extra = int(symbol-mcellPrefix+1) * statesPerPrefix
				continue
			case max(c.x(), c.y)+run > rule.MaxSide:
				err = fmt.Errorf("this is over %d cells from the first", rule.MaxSide)
			case symbol == '$' && extra == 0:
				err = c.moveTo(0, c.y+run)
			case symbol == '.' && extra == 0:
				err = c.run(run, 0)
			case symbol < firstState || symbol > lastState:
				err = fmt.Errorf("unexpected %s among the cells; MCell has . for dead, A for alive and $ after a row", r.quoteAt(l.offset+i))
			case states == 2: // MCell saves the colours of ages as states
				err = c.run(run, 1)
			case extra+int(symbol-firstState)+1 >= states:
				err = fmt.Errorf("this is state %d, but the rule %v has only %d states; check the rule", extra+int(symbol-firstState)+1, r.file.Rule, states)
			default:
				err = c.run(run, uint8(extra)+symbol-firstState+1)
			}
			if count, extra = 0, 0; err != nil {
				return r.faultAt(l.offset+i, "%w", err)
			}
		}
	}
	return nil
}

// placeAsMCell moves the cells by half their size, rounded as Golly rounds it for this
// format. If that leaves any off the board, OnBoard mends it.
func (f *File) placeAsMCell() {
	_, _, width, height, _ := f.Cells.Bounds().Int64()
	f.settle(f.Cells.Bounds(), big.NewInt(-(width-f.Board.Width&1)/2), big.NewInt(-(height-f.Board.Height&1)/2))
}

// writeMCell adds Golly's keywords for what MCell's own cannot say. MCell passes over them.
func writeMCell(w *bufio.Writer, s *sheet) {
	w.WriteString("#MCell 4.20\n")
	notation, board := s.Rule.String(), s.Board
	game := ""
	if _, ok := s.Rule.(rule.LifeLike); ok {
		game, notation = "Life", oldNotation(s.Rule)
	} else if consistsOf([]byte(notation), "0123456789/") {
		game = "Generations"
	} else if strings.Contains(notation, "..") {
		game = "Larger than Life"
	}
	if game != "" {
		fmt.Fprintf(w, "#GAME %s\n#RULE %s\n", game, notation)
	}
	wrap, plain := map[rule.Topology]int{rule.Walls: 0, rule.Torus: 1}[board.Topology]
	if plain = plain && board.Bounded() && board.ShiftX|board.ShiftY == 0; plain && game != "" {
		fmt.Fprintf(w, "#BOARD %dx%d\n#WRAP %d\n", board.Width, board.Height, wrap)
	} else if board.Sized() || game == "" {
		fmt.Fprintf(w, "#GOLLY %s\n", rule.Format(s.Rule, board))
	}
	writeExtension(w, s, s.Board.Sized())
	writeDescription(w, &s.File, "#D "+nameLabel+" ", "#D "+authorLabel+" ", "#D ")
	out := rleWriter{w: w, start: "#L "}
	out.runs(s, stateSymbols(mcellPrefix))
	out.endLine(len(out.line))
}
