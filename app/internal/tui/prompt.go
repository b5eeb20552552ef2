package tui

import (
	"context"
	"fmt"
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/rule"
)

// A prompt asks for a line of text, and may offer choices that match it.
type prompt struct {
	question string
	text     []rune
	choices  func(text string) []choice
	chosen   int // from 1; 0 stands for the text itself
	accept   func(m *Model, answer string)
}

type choice struct{ value, remark string }

func (p *prompt) insert(text string) { p.text, p.chosen = append(p.text, []rune(text)...), 0 }

func (p *prompt) offered() []choice {
	if p.choices == nil {
		return nil
	}
	return p.choices(string(p.text))
}

// answer takes a key while a prompt is open.
func (m *Model) answer(key tea.KeyPressMsg) {
	p := m.prompt
	switch key.String() {
	case "esc":
		m.prompt = nil
	case "enter":
		answer := strings.TrimSpace(string(p.text))
		if p.chosen > 0 {
			answer = p.offered()[p.chosen-1].value
		}
		if m.prompt = nil; answer != "" {
			p.accept(m, answer)
		}
	case "backspace":
		p.text, p.chosen = p.text[:max(len(p.text)-1, 0)], 0
	case "down", "tab":
		p.chosen = min(p.chosen+1, len(p.offered()))
	case "up":
		p.chosen = max(p.chosen-1, 0)
	default:
		p.insert(key.Text)
	}
}

func rulePrompt() *prompt {
	return &prompt{
		question: "Rule, such as B36/S23 or B3/S23:T40,20",
		choices: func(text string) (found []choice) {
			for _, preset := range rule.Presets() {
				if strings.Contains(names.Key(preset.Name+polish.Of(preset.Name)+preset.Notation), names.Key(text)) {
					found = append(found, choice{preset.Name, preset.Notation})
				}
			}
			return found
		},
		accept: func(m *Model, answer string) {
			m.change(func(d *workspace.Dish) error {
				r, board, err := format.ParseRule(answer)
				if err != nil {
					return err
				}
				if !strings.Contains(answer, ":") && compiled.OnPlane(r).Model != nil && rule.NameOf(r) != rule.NameOf(d.Rule()) {
					return d.Begin(r, nil)
				}
				if strings.Contains(answer, ":") {
					return d.SetRule(r, &board)
				}
				return d.SetRule(r, nil)
			})
		},
	}
}

func openPrompt() *prompt {
	return &prompt{
		question: "Pattern or file",
		choices: func(text string) (found []choice) {
			for _, e := range matches(text) {
				found = append(found, choice{e.Name, e.Description})
			}
			return found
		},
		accept: func(m *Model, answer string) {
			open := m.Open
			m.running = false
			m.ask(job{fit: true, do: func(_ context.Context, d *workspace.Dish) (string, error) {
				file, err := open(answer)
				if err != nil {
					return "", err
				}
				return strings.Join(file.Warnings, "; "), d.Load(file)
			}})
		},
	}
}

func savePrompt() *prompt {
	return &prompt{question: "Save as (.rle, .mc, .cells)", accept: func(m *Model, path string) {
		if _, err := os.Stat(path); err != nil {
			m.save(path)
			return
		}
		m.prompt = &prompt{question: fmt.Sprintf("%s exists. Type y to replace it", path), accept: func(m *Model, answer string) {
			if strings.EqualFold(answer, "y") {
				m.save(path)
			}
		}}
	}}
}

func (m *Model) save(path string) {
	m.ask(job{do: func(_ context.Context, d *workspace.Dish) (string, error) {
		warnings, err := format.WriteFile(path, d.File(), "")
		return strings.Join(append([]string{fmt.Sprintf("Saved generation %v to %s", d.Generation(), path)}, warnings...), "; "), err
	}})
}
