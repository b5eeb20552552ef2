package tui

import (
	"context"
	"math/big"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/petri-life/petri/space"
)

// A SpaceModel is the viewer of three dimensions. It shows a slice of the board, or all
// slices behind each other.
//
// Its cells never change: a job steps a universe on another goroutine, and answers with
// a copy. So the keys that only look about need no job.
type SpaceModel struct {
	ctx     context.Context
	options space.Options
	name    string
	seed    uint64

	universe   *space.Universe // only jobs use it
	cells      *space.Grid
	generation *big.Int

	columns, rows int
	axis          int    // that the eye looks along: 0, 1 or 2 for x, y or z
	centre        [3]int // the cell in the middle of the screen, and so the slice
	sliced        bool
	running, help bool
	speed         int
	notice        string

	queue     []spaceJob
	interrupt context.CancelFunc // ends the running job; nil if there is none
	yields    bool               // whether a key may end it
	ticks     int                // numbers the tick that is awaited
}

// A spaceJob returns the universe to go on with.
type spaceJob func(context.Context, *space.Universe) (*space.Universe, error)

// spaceDone is a job's answer.
type spaceDone struct {
	universe *space.Universe
	cells    *space.Grid
	err      error
	took     time.Duration
}

// NewSpace returns a viewer of cells, paused. seed is that of the first random fill.
func NewSpace(ctx context.Context, cells *space.Grid, o space.Options, name string, seed uint64) (*SpaceModel, error) {
	u, err := space.New(cells, o)
	if err != nil {
		return nil, err
	}
	m := &SpaceModel{ctx: ctx, options: o, name: name, seed: seed, universe: u, cells: cells, generation: u.Generation(), axis: 2, speed: firstSpeed}
	m.options.Generation = nil // for a fresh start
	m.find()
	return m, nil
}

// Init waits for the terminal's size.
func (m *SpaceModel) Init() tea.Cmd { return nil }

// Update takes a message.
func (m *SpaceModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.columns, m.rows = msg.Width, msg.Height
	case tea.KeyPressMsg:
		cmd = m.press(msg.String())
	case spaceDone:
		cmd = m.finish(msg)
	case tick:
		if int(msg) == m.ticks && m.running && m.interrupt == nil && len(m.queue) == 0 {
			return m, m.start(advancing(speedAt(m.speed).generations), true)
		}
	}
	if m.interrupt == nil && len(m.queue) > 0 {
		cmd, m.queue = tea.Batch(cmd, m.start(m.queue[0], false)), m.queue[1:]
	}
	return m, cmd
}

func advancing(generations *big.Int) spaceJob {
	return func(ctx context.Context, u *space.Universe) (*space.Universe, error) {
		return u, u.Advance(ctx, generations)
	}
}

// ask queues a job, and hurries a run out of its way.
func (m *SpaceModel) ask(j spaceJob) {
	if m.queue = append(m.queue, j); m.interrupt != nil && m.yields {
		m.interrupt()
	}
}

func (m *SpaceModel) start(j spaceJob, yields bool) tea.Cmd {
	ctx, cancel := context.WithCancel(m.ctx)
	m.interrupt, m.yields = cancel, yields
	before := m.universe
	return func() tea.Msg {
		defer cancel()
		start := time.Now()
		u, err := j(ctx, before)
		if u == nil {
			u = before
		}
		if ctx.Err() != nil {
			err = nil
		}
		return spaceDone{u, u.Cells().Clone(), err, time.Since(start)}
	}
}

func (m *SpaceModel) finish(answer spaceDone) tea.Cmd {
	m.interrupt, m.universe, m.cells, m.generation = nil, answer.universe, answer.cells, answer.universe.Generation()
	if answer.err != nil {
		m.notice, m.running = answer.err.Error(), false
	}
	if !m.running {
		return nil
	}
	m.ticks++
	awaited := tick(m.ticks)
	return tea.Tick(max(speedAt(m.speed).interval-answer.took, 0), func(time.Time) tea.Msg { return awaited })
}

const spaceHelp = `
  Space    run or pause
  N        one generation
  R        fill at random
  + -      faster, slower
  < >      a nearer or further slice; so do PgUp and PgDn
  P        one slice, or a projection of all with the nearest boldest
  A        look along another axis
  Arrows   pan
  F        find the pattern
  ?        these keys
  Q        quit

  Any key closes this.`

func (m *SpaceModel) press(key string) tea.Cmd {
	m.notice = ""
	switch {
	case key == "ctrl+c":
		return tea.Interrupt
	case key == "ctrl+z":
		return tea.Suspend
	case m.help:
		m.help = false
		return nil
	}
	right, down := m.screenAxes()
	switch key {
	case "q", "Q":
		return tea.Quit
	case "?":
		m.help = true
	case "space":
		m.pace(!m.running, m.speed)
	case "+", "=":
		m.pace(m.running, min(m.speed+1, lastSpeed))
	case "-", "_":
		m.pace(m.running, max(m.speed-1, 0))
	case "n", "N":
		m.running = false
		m.ask(advancing(big.NewInt(1)))
	case "r", "R":
		m.scatter()
	case "<", ",", "pgup":
		m.leaf(-1)
	case ">", ".", "pgdown":
		m.leaf(1)
	case "p", "P":
		m.sliced = !m.sliced
	case "a", "A":
		m.axis = (m.axis + 1) % 3
	case "f", "F":
		m.find()
	case "left":
		m.pan(right, -1)
	case "right":
		m.pan(right, 1)
	case "up":
		m.pan(down, -1)
	case "down":
		m.pan(down, 1)
	}
	return nil
}

// pace takes effect at once, by way of a job that does nothing.
func (m *SpaceModel) pace(running bool, speed int) {
	m.running, m.speed = running, speed
	m.ask(advancing(new(big.Int)))
}

func (m *SpaceModel) scatter() {
	const density = 0.25
	size, seed, o := m.cells.Size(), m.seed, m.options
	m.seed, m.name = seed+1, ""
	m.ask(func(context.Context, *space.Universe) (*space.Universe, error) {
		soup, err := space.Soup(size, density, seed, o.Memory)
		if err != nil {
			return nil, err
		}
		return space.New(soup, o)
	})
}

// leaf goes to the next slice, or from the projection to the present one.
func (m *SpaceModel) leaf(by int) {
	if side := m.sides()[m.axis]; m.sliced {
		m.centre[m.axis] = (m.centre[m.axis] + by + side) % side
	}
	m.sliced = true
}

func (m *SpaceModel) pan(axis, by int) {
	const cells = 4
	m.centre[axis] = min(max(m.centre[axis]+by*cells, 0), m.sides()[axis]-1)
}

func (m *SpaceModel) find() {
	box := m.cells.Bounds()
	if box.Empty() {
		box.Size = m.cells.Size()
	}
	m.centre = byAxis(box.Add(box.Middle()))
}
