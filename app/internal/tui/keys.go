package tui

import (
	"math/big"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/petri-life/petri/app/internal/workspace"
)

// A binding is some keys, by their names with spaces between, and what they do. A letter stands
// for its capital too, unless that has a binding of its own before it.
type binding struct {
	keys        string
	label, help string // the help leaves out one with no label
	do          func()
}

// bindings returns the keys for the pattern's number of dimensions.
func (m *Model) bindings() []binding {
	own := []binding{
		{"i ]", "I O", "zoom in, out; so does the wheel", func() { m.zoom(-1) }},
		{"o [", "", "", func() { m.zoom(1) }},
		{"", "Mouse", "draw, or from a cell of that state erase; right click explains", nil},
		{"D", "", "", func() { m.changeBrush(-1) }},
		{"d", "d D", "draw in the next state, or the one before", func() { m.changeBrush(1) }},
		{"v", "V", "select with the mouse, or draw again; Esc selects nothing", func() { m.selecting = !m.selecting }},
		{"esc", "", "", m.letGo},
		{"k", "K X P", "copy, cut, paste; without a selection, the whole pattern", func() { m.copy(false) }},
		{"x", "", "", func() { m.copy(true) }},
		{"p", "", "", func() { m.change((*workspace.Workspace).Paste) }},
		{"enter", "", "", func() { m.stamp(position{m.camera.x, m.camera.y}) }},
		{"t", "T m M", "rotate, mirror left for right, flip top for bottom", func() { m.turn(workspace.Rotate) }},
		{"M", "", "", func() { m.turn(workspace.Flip) }},
		{"m", "", "", func() { m.turn(workspace.Mirror) }},
		{"e", "E", "could this have evolved?", m.eden},
	}
	if cells, s := m.frame.solid, &m.slicer; cells != nil {
		var flatKeys []string
		for _, b := range own {
			if b.keys != "esc" && b.keys != "enter" {
				flatKeys = append(flatKeys, b.keys)
			}
		}
		own = []binding{
			{"< , pgup", "< >", "a nearer or further slice; so do PgUp and PgDn", func() { s.leaf(cells, -1) }},
			{"> . pgdown", "", "", func() { s.leaf(cells, 1) }},
			{"p", "P", "one slice, or a projection of all with the nearest boldest", func() { s.sliced = !s.sliced }},
			{"a", "A", "look along another axis", func() { s.axis = (s.axis + 1) % 3 }},
			{strings.Join(flatKeys, " "), "", "", func() { m.notice = "That key works only in two dimensions; ? lists the keys." }},
		}
	}
	return slices.Concat([]binding{
		{"space", "Space", "run or pause", m.runOrPause},
		{"n", "N B G", "one generation on, one back, go to any", func() { m.step(1) }},
		{"b", "", "", func() { m.step(-1) }},
		{"g", "", "", m.askForGeneration},
		{"+ =", "+ -", "faster, slower", func() { m.changeSpeed(1) }},
		{"- _", "", "", func() { m.changeSpeed(-1) }},
		{"r", "R C", "fill at random, clear", m.scatter},
		{"c", "", "", func() { m.stopFor((*workspace.Workspace).Clear) }},
		{"z", "Z Y", "undo, redo", func() { m.stopFor((*workspace.Workspace).Undo) }},
		{"y", "", "", func() { m.stopFor((*workspace.Workspace).Redo) }},
		{"left", "Arrows", "pan", func() { m.pan(-1, 0) }},
		{"right", "", "", func() { m.pan(1, 0) }},
		{"up", "", "", func() { m.pan(0, -1) }},
		{"down", "", "", func() { m.pan(0, 1) }},
		{"f", "F", "fit the pattern", func() { m.ask(job{fit: true}) }},
	}, own, []binding{
		{"w", "W", "what is this?", m.identify},
		{"u", "U", "change the rule, or only the board: torus:20x12, plane, :T30,30", m.askForRule},
		{"l", "L", "open a library pattern or a file", m.askForPattern},
		{"s", "S", "save", m.askWhereToSave},
		{"?", "? Q", "these keys, quit", func() { m.help = true }},
	})
}

func (m *Model) press(key tea.KeyPressMsg) tea.Cmd {
	name := key.String()
	m.notice = ""
	switch {
	case name == "ctrl+c":
		return tea.Interrupt
	case name == "ctrl+z":
		return tea.Suspend
	case m.prompt != nil:
		m.answer(key)
	case m.help:
		m.help = false
	case name == "q" || name == "Q":
		return tea.Quit
	default:
		for _, b := range m.bindings() {
			if keys := strings.Fields(b.keys); slices.Contains(keys, name) || slices.Contains(keys, strings.ToLower(name)) {
				b.do()
				break
			}
		}
	}
	return nil
}

func (m *Model) runOrPause() {
	if m.running = !m.running; m.running {
		m.change(func(w *workspace.Workspace) error { w.Checkpoint(); return nil })
	} else {
		m.ask(job{})
	}
}

func (m *Model) changeSpeed(by int) {
	m.speed = min(max(m.speed+by, 0), lastSpeed)
	m.ask(job{})
}

// step goes on or back by a generation. Going back may take long, so a key cuts it short.
func (m *Model) step(by int64) {
	m.running = false
	m.ask(job{yield: by < 0, do: func(t *task) (string, error) {
		return "", t.GoTo(t.ctx, new(big.Int).Add(t.Generation(), big.NewInt(by)))
	}})
}

// stopFor pauses for a change after which the selection means nothing.
func (m *Model) stopFor(do func(*workspace.Workspace) error) {
	m.running = false
	m.deselect()
	m.change(do)
}

func (m *Model) scatter() {
	density := 0.35
	if m.frame.solid != nil {
		density = 0.25
	}
	within, seed := m.camera.view(max(m.columns, 2), m.boardRows()).Cells(), m.Seed
	m.Seed++
	m.change(func(w *workspace.Workspace) error { return w.Scatter(within, density, seed) })
}

// pan moves by an eighth of the screen, or by a dot while a pattern is being placed.
func (m *Model) pan(right, down int) {
	if m.frame.solid != nil {
		m.slicer.pan(m.frame.solid, right, down)
		return
	}
	if width, height := m.camera.dots(m.columns, m.boardRows()); m.frame.held.Empty() {
		right, down = right*max(width/8, 1), down*max(height/8, 1)
	}
	m.camera = m.camera.moved(right, down)
	m.ask(job{})
}

func (m *Model) zoom(out int) {
	m.camera.zoom = min(max(m.camera.zoom+out, closest), furthest)
	m.ask(job{})
}
