package cli

import (
	"fmt"
	"io"
	"math/big"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/universe"
)

const (
	meterDelay    = time.Second // work that ends sooner shows nothing
	meterInterval = 200 * time.Millisecond
	meterSteps    = 1000
)

// A meter shows the progress of long work on a terminal. It draws from a
// goroutine of its own, so that it keeps moving during a slow generation.
type meter struct {
	terminal io.Writer // nil when standard error is piped
	columns  int
	// from and span are the generations that a run covers. Without them the meter
	// is a spinner and not a bar.
	from, span *big.Int

	mutex    sync.Mutex
	text     string
	step     int // of meterSteps
	forecast forecast
}

func (a *app) newMeter() *meter {
	size, isTerminal := screenOf(a.stderr)
	if !isTerminal {
		return &meter{}
	}
	return &meter{terminal: a.stderr, columns: size.columns}
}

// observe takes a universe's reports, as its Options.Progress.
func (m *meter) observe(p universe.Progress) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.text = fmt.Sprintf("generation %v, population %v", p.Generation, p.Population); p.Memory != 0 {
		m.text += ", " + memory.Format(p.Memory)
	}
	if m.from != nil && m.span != nil && m.span.Sign() > 0 {
		done, _ := new(big.Rat).SetFrac(new(big.Int).Sub(p.Generation, m.from), m.span).Float64()
		m.reach(done)
	}
}

// reach moves the bar to a share of the work, and puts the time left before the text.
func (m *meter) reach(done float64) {
	m.step = min(int(done*meterSteps), meterSteps-1)
	if left := m.forecast.left(time.Now(), done); left != "" {
		m.text = left + ", " + m.text
	}
}

// say puts words in place of the meter's own.
func (m *meter) say(text string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.text = text
}

// tally takes a report on work that is counted in things, not generations.
func (m *meter) tally(done, all int, things string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.text = fmt.Sprintf("%d of %d %s", done, all, things)
	m.reach(float64(done) / float64(all))
}

// show starts the meter, and returns a function that stops and erases it.
func (m *meter) show(activity string) (stop func()) {
	if m.terminal == nil {
		return func() {}
	}
	m.text = printable(activity)
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		select {
		case <-stopping:
		case <-time.After(meterDelay):
			m.drawUntil(stopping)
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}

// drawUntil ignores errors in drawing, which are no reason to stop the work.
func (m *meter) drawUntil(stopping <-chan struct{}) {
	const barWidth, besideText = 10, 22
	steps := -1
	if m.span != nil {
		steps = meterSteps
	}
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(m.terminal),
		progressbar.OptionSetWidth(barWidth),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
		progressbar.OptionShowDescriptionAtLineEnd(),
		progressbar.OptionSetSpinnerChangeInterval(0))
	defer bar.Clear()
	for {
		m.mutex.Lock()
		text, step := m.text, m.step
		m.mutex.Unlock()
		if m.span != nil {
			_ = bar.Set(step)
		}
		bar.Describe(shorten(text, m.columns-besideText))
		select {
		case <-stopping:
			return
		case <-time.After(meterInterval):
		}
	}
}
