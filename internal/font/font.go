// Package font sets a line of text in dots. A capital is seven dots high.
package font

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
)

// sheet has paragraphs of letters side by side, under a line that says which they are.
//
//go:embed letters.txt
var sheet string

var letters = sync.OnceValue(func() map[rune][]string {
	all := map[rune][]string{' ': {".."}}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(sheet), "\n\n") {
		lines := strings.Split(paragraph, "\n")
		names := []rune(strings.ReplaceAll(lines[0], " ", ""))
		for _, line := range lines[1:] {
			for i, row := range strings.Fields(line) {
				all[names[i]] = append(all[names[i]], row)
			}
		}
	}
	return all
})

// Unicode's combining marks.
const acute, dotAbove, ogonek = "\u0301", "\u0307", "\u0328"

// spelled takes Polish letters apart, as some systems type them, and straightens what word processors curl.
var spelled = strings.NewReplacer(
	"Ą", "A"+ogonek, "Ć", "C"+acute, "Ę", "E"+ogonek, "Ń", "N"+acute, "Ó", "O"+acute, "Ś", "S"+acute, "Ź", "Z"+acute, "Ż", "Z"+dotAbove,
	"ą", "a"+ogonek, "ć", "c"+acute, "ę", "e"+ogonek, "ń", "n"+acute, "ó", "o"+acute, "ś", "s"+acute, "ź", "z"+acute, "ż", "z"+dotAbove,
	"‘", "'", "’", "'", "“", `"`, "”", `"`, "„", `"`, "–", "-", "—", "-", "…", "...", "❤", "♥", "\ufe0f", "",
)

// Set returns the dots of a text, with the top left of a first capital at (0, 0).
func Set(text string) (*pattern.Bitmap, error) {
	var dots pattern.Bitmap
	var left, width, top int64 // of the latest letter
	draw := func(x, y int64, rows ...string) {
		for down, row := range rows {
			for across, dot := range row {
				if dot == 'O' {
					dots.Set(x+int64(across), y+int64(down), 1)
				}
			}
		}
	}
	for _, r := range spelled.Replace(strings.TrimSpace(text)) {
		if unicode.IsSpace(r) {
			r = ' '
		}
		switch rows := letters()[r]; {
		case rows != nil:
			if width > 0 {
				left += width + 2
			}
			width, top = int64(len(rows[0])), 0
			for top < int64(len(rows)) && !strings.Contains(rows[top], "O") {
				top++
			}
			draw(left, 0, rows...)
		case width > 0 && string(r) == acute:
			draw(left+width/2, top-3, ".O", "O.")
		case width > 0 && string(r) == dotAbove:
			draw(left+width/2, top-2, "O")
		case width > 0 && string(r) == ogonek:
			draw(left+width-2, 7, "O.", "OO")
		default:
			return nil, message.Errorf("there is no letter %q; use English and Polish letters, digits and punctuation", r)
		}
	}
	return &dots, nil
}
