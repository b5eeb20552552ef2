package format

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/petri-life/petri/internal/golly"
	"github.com/petri-life/petri/rule"
)

const tableExtension = ".rule"

// ReadTable reads a .rule file, however it was saved. Errors call it name.
func ReadTable(input io.Reader, name string) (rule.Rule, error) {
	text, err := load(input, sizeOf(input), smallText)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	r, err := rule.ParseTable(text)
	if fault, ok := errors.AsType[*rule.TableError](err); ok {
		return nil, &SyntaxError{Name: name, Line: fault.Line, Column: 1, Err: fault.Err}
	} else if err != nil {
		return nil, &SyntaxError{Name: name, Err: err}
	}
	return r, nil
}

// ParseRule is like rule.Parse, but also takes the path of a .rule file, or the name of
// one that is in the working folder or comes with an installed Golly.
func ParseRule(text string) (rule.Rule, rule.Board, error) {
	end := strings.LastIndex(strings.ToLower(text), tableExtension) + len(tableExtension)
	if end < len(tableExtension) || end < len(text) && text[end] != ':' {
		return Options{}.parseRule(text)
	}
	_, board, err := rule.Parse(rule.Life().String() + text[end:])
	if err != nil {
		return nil, board, err
	}
	file, err := os.Open(text[:end])
	if err != nil {
		return nil, board, fmt.Errorf("%s: %w", text[:end], errors.Unwrap(err))
	}
	defer file.Close()
	r, err := ReadTable(file, text[:end])
	return r, board, err
}

// tableName is what can name a file in a folder, and nothing outside it.
var tableName = regexp.MustCompile(`^[\pL\pN_][-+.\pL\pN_]*$`)

// parseRule reads a rule and its board. Notations and presets come first, so that no file
// changes what they mean; only a built-in table gives way to one of the user's own.
func (o Options) parseRule(text string) (rule.Rule, rule.Board, error) {
	name, suffix, _ := strings.Cut(text, ":")
	name = strings.TrimSpace(name)
	_, board, err := rule.Parse(rule.Life().String() + ":" + suffix)
	if err != nil {
		return nil, board, err
	}
	for _, known := range o.Rules {
		if known.String() == name {
			return known, board, nil
		}
	}
	r, _, err := rule.Parse(name)
	folders := []fs.FS{o.Beside}
	if err == nil && (r.String() != name || rule.TraitsOf(r).States == nil) || !tableName.MatchString(name) {
		return r, board, err
	} else if err != nil {
		folders = append(folders, os.DirFS("."))
		if supplied, ok := golly.Folder("Rules"); ok {
			folders = append(folders, os.DirFS(supplied))
		}
		if own, ok := golly.UserRules(); ok {
			folders = append(folders, os.DirFS(own))
		}
	}
	for _, folder := range folders {
		if folder == nil {
			continue
		}
		if file, missing := folder.Open(name + tableExtension); missing == nil {
			defer file.Close()
			r, err = ReadTable(file, filepath.Base(name+tableExtension))
			break
		}
	}
	return r, board, err
}
