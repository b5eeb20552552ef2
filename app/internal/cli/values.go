package cli

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/petri-life/petri/internal/limit"
)

// A value is a flag that is parsed as it is read, so that a bad one is wrong usage.
type value[T any] struct {
	target *T
	parse  func(string) (T, error)
	kind   string // stands for the value in help
	text   string
}

// newValue returns a flag's value. A default other than "" is parsed into target.
func newValue[T any](target *T, kind, byDefault string, parse func(string) (T, error)) pflag.Value {
	v := &value[T]{target: target, parse: parse, kind: kind}
	if byDefault != "" {
		if err := v.Set(byDefault); err != nil {
			panic(err)
		}
	}
	return v
}

func (v *value[T]) String() string { return v.text }
func (v *value[T]) Type() string   { return v.kind }

func (v *value[T]) Set(text string) (err error) {
	v.text = text
	*v.target, err = v.parse(strings.TrimSpace(text))
	return err
}

// optional makes a parser's result a pointer, which is nil until the flag is given.
func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		parsed, err := parse(text)
		return &parsed, err
	}
}

// shortenFlagError drops pflag's quotation of a value, which our parsers quote themselves.
func shortenFlagError(_ *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return usagef("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	return err
}

// asLimit returns n, or if it is too large a limit that no search reaches either.
func asLimit(n *big.Int) uint64 {
	if !n.IsUint64() {
		return math.MaxUint64
	}
	return n.Uint64()
}

func parseMemory(text string) (int64, error) {
	// humanize would read a decimal comma as a separator of thousands.
	bytes, err := humanize.ParseBytes(text)
	if err != nil || bytes == 0 || bytes > math.MaxInt64/2 || strings.Contains(text, ",") {
		return 0, fmt.Errorf("%.60q is not an amount of memory such as 500MiB or 2GiB", text)
	}
	return int64(bytes), nil
}

// wholeNumber returns a parser of the numbers from least to most.
func wholeNumber(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("%.60q is not a number from %d to %d", text, least, most)
		}
		return n, nil
	}
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%.60q is not a whole number from 0 to %d", text, uint64(math.MaxUint64))
	}
	return seed, nil
}

func parseDensity(text string) (float64, error) {
	density, err := strconv.ParseFloat(text, 64)
	if err != nil || !(0 <= density && density <= 1) {
		return 0, fmt.Errorf("%.60q is not a number from 0 to 1, such as 0.5", text)
	}
	return density, nil
}

// A size is a width and a height in cells.
type size struct{ width, height int64 }

// parseSize reads 40x20, or one number for a square.
func parseSize(text string) (size, error) {
	width, height, oblong := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	if !oblong {
		height = width
	}
	w, errWidth := strconv.ParseInt(width, 10, 64)
	h, errHeight := strconv.ParseInt(height, 10, 64)
	if errWidth != nil || errHeight != nil || min(w, h) < 1 || max(w, h) > limit.BoardSide {
		return size{}, fmt.Errorf("%.60q is not a size such as 40x20, with sides from 1 to %d", text, limit.BoardSide)
	}
	return size{w, h}, nil
}

// oneOf reads one of some names, in either case.
func oneOf[T ~string](what string, known []T) func(string) (T, error) {
	return func(text string) (T, error) {
		var choices []string
		for _, name := range known {
			if choices = append(choices, string(name)); strings.EqualFold(text, string(name)) {
				return name, nil
			}
		}
		return "", fmt.Errorf("unknown %s %.60q; choose from %s", what, text, strings.Join(choices, ", "))
	}
}
