package tui

import (
	"context"
	"math/big"

	tea "charm.land/bubbletea/v2"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/pattern"
)

// A binding is a key's names, and what it does.
type binding struct {
	keys        []string
	label, help string // the help leaves out one with no label
	do          func(m *Model)
}

func bindings() []binding {
	pan := func(right, down int) func(*Model) { return func(m *Model) { m.pan(right, down) } }
	return []binding{
		{[]string{"space"}, "Space", "run or pause", func(m *Model) { m.running = !m.running; m.ask(job{}) }},
		{[]string{"n", "N"}, "N", "one generation", func(m *Model) { m.running = false; m.ask(job{do: stepping(big.NewInt(1)).do}) }},
		{[]string{"r", "R"}, "R", "fill at random", (*Model).scatter},
		{[]string{"c", "C"}, "C", "clear", func(m *Model) {
			m.running = false
			m.change(func(d *workspace.Dish) error { return d.Restart(&pattern.Bitmap{}) })
		}},
		{[]string{"+", "="}, "+ -", "faster, slower", func(m *Model) { m.speed = min(m.speed+1, lastSpeed); m.ask(job{}) }},
		{[]string{"-", "_"}, "", "", func(m *Model) { m.speed = max(m.speed-1, 0); m.ask(job{}) }},
		{[]string{"left"}, "Arrows", "pan", pan(-1, 0)},
		{[]string{"right"}, "", "", pan(1, 0)},
		{[]string{"up"}, "", "", pan(0, -1)},
		{[]string{"down"}, "", "", pan(0, 1)},
		{[]string{"i", "I", "]"}, "I O", "zoom in, out; so does the wheel", func(m *Model) { m.zoom(-1) }},
		{[]string{"o", "O", "["}, "", "", func(m *Model) { m.zoom(1) }},
		{[]string{"f", "F"}, "F", "fit the pattern", func(m *Model) { m.ask(job{fit: true}) }},
		{[]string{"u", "U"}, "U", "change the rule", func(m *Model) { m.prompt = rulePrompt() }},
		{[]string{"l", "L"}, "L", "open a library pattern or a file", func(m *Model) { m.prompt = openPrompt() }},
		{[]string{"s", "S"}, "S", "save", func(m *Model) { m.prompt = savePrompt() }},
		{[]string{"d"}, "d D", "draw in the next state, or the one before", func(m *Model) { m.changeBrush(1) }},
		{[]string{"D"}, "", "", func(m *Model) { m.changeBrush(-1) }},
		{nil, "Mouse", "draw; start on a cell of that state to erase", nil},
		{[]string{"?"}, "?", "these keys", func(m *Model) { m.help = true }},
		{nil, "Q", "quit", nil},
	}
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
		for _, b := range bindings() {
			for _, known := range b.keys {
				if known == name {
					b.do(m)
				}
			}
		}
	}
	return nil
}

func (m *Model) change(do func(*workspace.Dish) error) {
	m.ask(job{do: func(_ context.Context, d *workspace.Dish) (string, error) { return "", do(d) }})
}

func (m *Model) scatter() {
	const density = 0.35
	within, seed := m.camera.view(max(m.columns, 2), m.boardRows()).Cells(), m.Seed
	m.Seed++
	m.change(func(d *workspace.Dish) error { return d.Scatter(within, density, seed) })
}

// pan moves by an eighth of the screen.
func (m *Model) pan(right, down int) {
	width, height := m.camera.dots(m.columns, m.boardRows())
	m.camera = m.camera.moved(right*max(width/8, 1), down*max(height/8, 1))
	m.ask(job{})
}

func (m *Model) zoom(out int) {
	m.camera.zoom = min(max(m.camera.zoom+out, closest), furthest)
	m.ask(job{})
}

// changeBrush goes round the states other than 0.
func (m *Model) changeBrush(by int) {
	live := max(len(m.frame.colours)-1, 1)
	m.brush = uint8((int(m.brush)-1+by+live)%live + 1)
}

// A pen is a drag of the mouse. All of it gives the state that its first cell got.
type pen struct {
	x, y  *big.Int
	state *uint8 // set by the first job, and read by the later ones
}

func (m *Model) point(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	view := m.camera.view(m.columns, m.boardRows())
	right, down := m.camera.dotAt(m.frame.grid, view, mouse.X, mouse.Y-headerRows)
	at := camera{view.X, view.Y, m.camera.zoom}.moved(right, down)
	onBoard := mouse.Y >= headerRows && mouse.Y < headerRows+m.boardRows() && m.prompt == nil && !m.help
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.zoom(map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[mouse.Button])
	case tea.MouseReleaseMsg:
		m.pen = nil
	case tea.MouseClickMsg:
		if view.Zoom > 0 {
			m.notice = "Zoom in to draw."
		} else if onBoard && mouse.Button == tea.MouseLeft {
			state := new(m.brush)
			m.pen = &pen{at.x, at.y, state}
			m.change(func(d *workspace.Dish) error {
				if pattern.At(d, at.x, at.y) == *state {
					*state = 0
				}
				return d.Stroke(at.x, at.y, 0, 0, *state)
			})
		}
	case tea.MouseMotionMsg:
		if from := m.pen; from != nil && onBoard {
			dx, dy := new(big.Int).Sub(at.x, from.x).Int64(), new(big.Int).Sub(at.y, from.y).Int64()
			m.pen = &pen{at.x, at.y, from.state}
			m.change(func(d *workspace.Dish) error { return d.Stroke(from.x, from.y, dx, dy, *from.state) })
		}
	}
}
