package tui

import (
	"math/big"

	tea "charm.land/bubbletea/v2"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/pattern"
)

type position struct{ x, y *big.Int }

func (p position) cell() pattern.Rect { return pattern.NewRect(0, 0, 1, 1).Translate(p.x, p.y) }

// point takes the mouse, which does nothing in three dimensions.
func (m *Model) point(msg tea.MouseMsg) {
	mouse, view := msg.Mouse(), m.camera.view(m.columns, m.boardRows())
	dot := camera{view.X, view.Y, m.camera.zoom}.moved(m.camera.dotAt(m.frame.grid, view, mouse.X, mouse.Y-headerRows))
	at := position{dot.x, dot.y}
	onBoard := mouse.Y >= headerRows && mouse.Y < headerRows+m.uncoveredRows() && m.prompt == nil && !m.help && m.frame.solid == nil
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.zoom(map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[mouse.Button])
	case tea.MouseReleaseMsg:
		m.drag = nil
	case tea.MouseClickMsg:
		if onBoard {
			m.click(at, mouse.Button, view.Zoom == 0)
		}
	case tea.MouseMotionMsg:
		if from := m.drag; from != nil && onBoard && m.selecting {
			m.selection = from.cell().Union(at.cell())
		} else if from != nil && onBoard {
			m.draw(*from, at, false)
		}
	}
}

// click takes a press of a button. Close says that a dot is a single cell.
func (m *Model) click(at position, button tea.MouseButton, close bool) {
	switch m.notice = ""; {
	case button == tea.MouseRight:
		m.explain(at)
	case button != tea.MouseLeft:
	case !m.frame.held.Empty():
		m.stamp(at)
	case m.selecting:
		m.drag, m.selection = &at, at.cell()
	case close:
		m.draw(at, at, true)
	default:
		m.notice = "Zoom in to draw."
	}
}

func (m *Model) draw(from, to position, first bool) {
	dx, dy := new(big.Int).Sub(to.x, from.x), new(big.Int).Sub(to.y, from.y)
	stroke := workspace.Stroke{X: from.x, Y: from.y, Dx: dx.Int64(), Dy: dy.Int64(), State: m.brush, First: first}
	m.drag = &to
	m.change(func(w *workspace.Workspace) error { return w.Draw(stroke) })
}

// changeBrush goes round the states other than 0.
func (m *Model) changeBrush(by int) {
	live := max(len(m.frame.colours)-1, 1)
	m.brush = uint8((int(m.brush)-1+by+live)%live + 1)
}

func (m *Model) deselect() { m.selection = pattern.Rect{} }

func (m *Model) letGo() {
	m.deselect()
	m.change((*workspace.Workspace).LetGo)
}

// subject returns the selection, or without one the whole pattern.
func (t *task) subject() pattern.Rect {
	if t.selection.Empty() && t.Flat() != nil {
		return t.Flat().Bounds()
	}
	return t.selection
}

func (m *Model) copy(cut bool) {
	m.ask(job{do: func(t *task) (string, error) {
		area := t.subject()
		_, err := t.Copy(area)
		if err == nil && cut {
			return "Cut; P pastes it.", t.Erase(area)
		}
		return "Copied; P pastes it.", err
	}})
}

// stamp places the held pattern, if there is one. It stays held if that fails.
func (m *Model) stamp(at position) {
	m.change(func(w *workspace.Workspace) error {
		if w.Held() == nil {
			return nil
		}
		if err := w.MoveHeld(at.x, at.y, true); err != nil {
			return err
		}
		return w.Drop()
	})
}

// turn turns the held pattern, or else the subject, whose selection goes with it.
func (m *Model) turn(how workspace.Turn) {
	m.ask(job{do: func(t *task) (string, error) {
		if t.Held() != nil {
			return "", t.TurnHeld(how)
		}
		to, err := t.Turn(t.subject(), how)
		if err == nil && !t.selection.Empty() {
			t.selection = to
		}
		return "", err
	}})
}
