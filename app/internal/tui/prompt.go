package tui

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/petri-life/petri/app/internal/numbers"
	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/rule"
)

// A prompt asks for a line of text, and may offer choices that match it.
type prompt struct {
	input   textinput.Model
	choices func(text string) []choice
	chosen  int // from 1; 0 stands for the text itself
	accept  func(answer string)
}

type choice struct{ value, remark string }

func (m *Model) askFor(question string, choices func(string) []choice, accept func(string)) {
	input := textinput.New()
	input.Prompt = " " + m.Clean(question) + ": "
	input.KeyMap.Paste.SetEnabled(false) // the terminal pastes, with no need of another program
	input.SetStyles(textinput.Styles{})
	input.SetWidth(max(m.columns-lipgloss.Width(input.Prompt)-1, 1))
	input.Focus()
	m.prompt = &prompt{input: input, choices: choices, accept: accept}
}

func (p *prompt) edit(msg tea.Msg) {
	p.input, _ = p.input.Update(msg) // its only command would make the cursor blink
	p.chosen = 0
}

func (p *prompt) offered() []choice {
	if p.choices == nil {
		return nil
	}
	return p.choices(p.input.Value())
}

// answer takes a key while a prompt is open.
func (m *Model) answer(key tea.KeyPressMsg) {
	p := m.prompt
	switch key.String() {
	case "esc":
		m.prompt = nil
	case "enter":
		answer := strings.TrimSpace(p.input.Value())
		if p.chosen > 0 {
			answer = p.offered()[p.chosen-1].value
		}
		if m.prompt = nil; answer != "" {
			p.accept(answer)
		}
	case "down", "tab":
		p.chosen = min(p.chosen+1, len(p.offered()))
	case "up":
		p.chosen = max(p.chosen-1, 0)
	default:
		p.edit(key)
	}
}

var effects = map[workspace.Effect]string{
	workspace.Replaced:  "This rule begins with cells of its own; Z brings yours back.",
	workspace.Restored:  "The earlier pattern and board are back.",
	workspace.Restarted: "The model has begun again; Z takes that back.",
	workspace.Cropped:   "The cells beyond the board's edges were cut off; Z brings them back.",
	workspace.Dropped:   "The cells in states that this rule lacks were removed; Z brings them back.",
}

func (m *Model) askForRule() {
	m.askFor("Rule or board, such as B36/S23 or torus:40x20", func(text string) (found []choice) {
		for _, p := range workspace.Presets() {
			if matches(p, text) {
				found = append(found, choice{p.Name, fmt.Sprintf("%-26s %s", p.Group, p.Notation)})
			}
		}
		return orNearest(found, func() string { return nearestRule(text) })
	}, func(answer string) {
		m.deselect()
		m.ask(job{do: func(t *task) (string, error) {
			r, board, err := parseRuleOrBoard(answer)
			if err != nil {
				return "", err
			}
			effect, err := t.SetRule(r, board)
			return effects[effect], err
		}})
	})
}

// orNearest offers the name that a slip may have meant, if nothing matches and there is one.
func orNearest(found []choice, nearest func() string) []choice {
	if found != nil {
		return found
	}
	if name := nearest(); name != "" {
		return []choice{{name, "Did you mean this?"}}
	}
	return nil
}

// nearestRule returns the name of a preset that is close to some text, unless that is a notation.
func nearestRule(text string) string {
	if _, _, err := rule.Parse(text); err == nil {
		return ""
	}
	var known []string
	for _, p := range workspace.Presets() {
		known = append(known, p.Name)
	}
	nearest, _ := names.Nearest(text, known)
	return nearest
}

// matches reports whether text is anywhere in a rule's name or notation, or at the start of a word of its group's title.
func matches(p workspace.Preset, text string) bool {
	key := names.Key(text)
	for _, title := range []string{p.Group, polish.Of(p.Group)} {
		for words := strings.Fields(title); len(words) > 0; words = words[1:] {
			if strings.HasPrefix(names.Key(strings.Join(words, " ")), key) {
				return true
			}
		}
	}
	return slices.ContainsFunc([]string{p.Name, polish.Of(p.Name), p.Notation}, func(name string) bool {
		return strings.Contains(names.Key(name), key)
	})
}

// parseRuleOrBoard reads a rule, with or without a suffix, or a board alone: torus:20x12 or :T20,12.
func parseRuleOrBoard(text string) (r source.Rule, board source.Board, err error) {
	name, _, hasColon := strings.Cut(text, ":")
	if name == "" {
		_, suffix, err := rule.Parse(rule.Life().String() + text)
		if err != nil {
			return r, board, err
		}
		text = suffix.String()
	}
	board, err = source.ParseBoard(text)
	if _, notShape := source.ParseBoard(name); err == nil || notShape == nil {
		return r, board, err
	}
	board = source.Board{}
	if r, err = source.ParseRule(text); r.Flat != nil && hasColon { // even a suffix that stands for the plane
		board.Flat = &r.Suffix
	}
	return r, board, err
}

func (m *Model) askForPattern() {
	m.askFor("Pattern or file", func(text string) (found []choice) {
		for _, e := range library.Search(library.All(), text) {
			found = append(found, choice{e.Name, e.Description})
		}
		return orNearest(found, func() string { return source.NotFound(library.All(), text).Nearest })
	}, func(answer string) {
		o := m.Opening
		m.running, m.selecting = false, false
		m.deselect()
		m.ask(job{fit: true, do: func(t *task) (string, error) {
			file, err := source.Open(source.Named(answer), o)
			if err != nil {
				return "", err
			}
			return strings.Join(file.Warnings, "; "), t.Open(file)
		}})
	})
}

// askForGeneration may start a long run, which a key cuts short.
func (m *Model) askForGeneration() {
	m.running = false
	m.ask(job{})
	m.askFor("Go to generation, such as 500, 1e6 or 2^70", nil, func(answer string) {
		m.ask(job{yield: true, do: func(t *task) (string, error) {
			generation, err := numbers.Generations(answer)
			if err != nil {
				return "", err
			}
			return "", t.GoTo(t.ctx, generation)
		}})
	})
}

func (m *Model) askWhereToSave() {
	question := "Save as (.rle, .mc, .cells)"
	if m.frame.solid != nil {
		question = "Save as (.rle3)"
	}
	m.askFor(question, nil, func(path string) {
		if _, err := os.Stat(path); err != nil {
			m.save(path)
			return
		}
		m.askFor(path+" exists. Type y to replace it", nil, func(answer string) {
			if strings.EqualFold(answer, "y") {
				m.save(path)
			}
		})
	})
}

func (m *Model) save(path string) {
	m.ask(job{do: func(t *task) (string, error) {
		if err := source.CheckNoTable(path); err != nil {
			return "", err
		}
		warnings, err := format.WriteFile(path, t.File(), "")
		return strings.Join(append([]string{fmt.Sprintf("Saved generation %v to %s", t.Generation(), path)}, warnings...), "; "), err
	}})
}
