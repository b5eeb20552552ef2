package bridge

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"syscall"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A wording is an error or a warning in each of the page's languages.
type wording struct {
	English string `json:"en"`
	Polish  string `json:"pl"`
}

// wordingOf words an error that an operation met.
func wordingOf(err error, op string) wording {
	return wording{inEnglish(err), inPolish(err, polish.Failure(op))}
}

// warningsOf words what was odd about a file.
func warningsOf(warnings ...error) (worded []wording) {
	for _, warning := range warnings {
		worded = append(worded, wordingOf(warning, "open"))
	}
	return worded
}

var errNoFile = message.New("no such file has been opened; open it first")

// messageOf returns the outermost message in an error, or nil if it has none.
func messageOf(err error) *message.Message {
	if teller, ok := errors.AsType[message.Teller](err); ok {
		return teller.Message()
	}
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOSYS) { // a browser has no folders
		return messageOf(errNoFile)
	}
	return nil
}

func inEnglish(err error) string {
	m := messageOf(err)
	if m == nil {
		return err.Error()
	}
	return m.Reword(cmp.Or(reworded[m.Template], m.Words()), func(verb string, value any) string {
		switch value := value.(type) {
		case error:
			return inEnglish(value)
		case rule.Board, volume.Board:
			return sizeOf(value)
		}
		return fmt.Sprintf(verb, value)
	})
}

// inPolish says something plain in place of any part of an error that has no Polish.
func inPolish(err error, plain string) string {
	m := messageOf(err)
	if m == nil || polish.Message(m.Template) == "" {
		return plain
	}
	return m.Reword(polish.Message(m.Template), func(verb string, value any) string {
		switch value := value.(type) {
		case error:
			return inPolish(value, plain)
		case compiled.Described:
			return describeInPolish(rule.Board(value))
		case rule.Board, volume.Board:
			return sizeOf(value)
		case pattern.Rect:
			return fmt.Sprintf("%vx%v w punkcie (%v, %v)", value.Width, value.Height, value.X, value.Y)
		}
		text := fmt.Sprintf(verb, value)
		if _, err := strconv.Unquote(text); err == nil {
			return "„" + text[1:len(text)-1] + "”"
		}
		return cmp.Or(polish.Subject(text), text)
	})
}

// sizeOf writes a board as its size, since the page has fields for that and none for its notation.
func sizeOf(board any) string {
	notation := fmt.Sprint(board)
	if _, size, ok := strings.Cut(notation, ":"); ok {
		return strings.ReplaceAll(size, "*", "") // a Klein bottle's mark of its twisted edges
	}
	return notation
}

// describeInPolish returns what may follow the word for a board, in any of its cases.
func describeInPolish(b rule.Board) string {
	edges := polish.Edges(b.Topology.String())
	switch {
	case !b.Sized():
		return edges
	case !b.Bounded():
		return fmt.Sprintf("o szerokości %d, nieskończonej w jednym kierunku", b.Width+b.Height)
	case b.ShiftX != 0 || b.ShiftY != 0:
		return fmt.Sprintf("%dx%d %s z przesunięciem o %d", b.Width, b.Height, edges, b.ShiftX+b.ShiftY)
	}
	return fmt.Sprintf("%dx%d %s", b.Width, b.Height, edges)
}
