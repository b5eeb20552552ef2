package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/petri-life/petri/app/internal/numbers"
	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/construct"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
)

var (
	turns = []construct.Turn{construct.Clockwise, construct.Anticlockwise, construct.Half, construct.FlipX, construct.FlipY}
	joins = map[string]pattern.Op{"or": pattern.Or, "xor": pattern.Xor, "and": pattern.And, "not": pattern.Not}
)

// notAFlag goes before a piece such as -@0,0, which pflag would take for a flag. No argument can hold it.
const notAFlag = "\x00"

// shieldPieces marks the pieces of a command line that come from standard input.
func shieldPieces(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if args[0] == "compose" && strings.HasPrefix(arg, standardStream+"@") {
			args[i] = notAFlag + arg
		}
	}
	return args
}

// parsePiece reads PATTERN[@X,Y[,OPTION]...], and returns the PATTERN and a piece without its file.
// A name may hold an @ itself: a file of the whole name wins, and otherwise the last @ counts.
func parsePiece(text string) (name string, p construct.Piece, err error) {
	text = strings.TrimPrefix(text, notAFlag)
	at := strings.LastIndexByte(text, '@')
	p.Name = sourceName(text)
	switch _, noFormat := format.ForPath(text); {
	case text == "" || at == 0 && noFormat != nil && !source.Exists(text):
		err = errors.New("it names no pattern")
	case at < 0 || noFormat == nil || source.Exists(text):
		return text, p, nil
	default:
		name, err = text[:at], parsePlacement(text[at+1:], &p)
	}
	if err != nil {
		return "", p, usagef("the piece %.100q: %w; write one as glider@10,-5,cw,gen=2", text, err)
	}
	return name, p, nil
}

func parsePlacement(text string, p *construct.Piece) (err error) {
	fields := strings.Split(text, ",")
	if len(fields) < 2 {
		return errors.New("X,Y must follow the @")
	}
	if p.X, err = numbers.Coordinate(fields[0]); err != nil {
		return err
	}
	if p.Y, err = numbers.Coordinate(fields[1]); err != nil {
		return err
	}
	joined := false
	for _, field := range fields[2:] {
		option := strings.ToLower(strings.TrimSpace(field))
		steps, isSteps := strings.CutPrefix(option, "gen=")
		op, isJoin := joins[option]
		switch {
		case slices.Contains(turns, construct.Turn(option)):
			p.Turns = append(p.Turns, construct.Turn(option))
		case isSteps && p.Steps != nil:
			return errors.New("it has gen= twice")
		case isSteps:
			if p.Steps, err = numbers.Generations(steps); err != nil {
				return err
			}
		case isJoin && joined:
			return errors.New("it can join the others in only one way")
		case isJoin:
			p.Op, joined = op, true
		default:
			return fmt.Errorf("%.30q is none of cw, ccw, half, flipx, flipy, gen=N, or, xor, and, not", field)
		}
	}
	return nil
}
