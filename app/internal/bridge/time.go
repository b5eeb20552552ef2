package bridge

import (
	"context"
	"errors"
	"time"

	"github.com/petri-life/petri/app/internal/workspace"
)

// A run goes on for a slice of time, and answers whether it has arrived. If not, the page resumes it.

const sliceLength = 25 * time.Millisecond

type advanceRequest struct {
	Generations number `json:"generations"`
	First       bool   `json:"first"` // of a run, which Undo takes back as one
}

func (c *call) advance(r advanceRequest) (bool, error) {
	if r.First && r.Generations.big().Sign() >= 0 {
		c.work.Checkpoint()
	}
	return arrived(c.work.Advance(workspace.TimeSlice(sliceLength), r.Generations.big()))
}

type goToRequest struct {
	Generations number `json:"generations"`
	Scrubbing   bool   `json:"scrubbing,omitempty"` // it goes on from the last, and is undone with it
}

func (c *call) goTo(r goToRequest) (bool, error) {
	return arrived(c.work.Scrub(workspace.TimeSlice(sliceLength), r.Generations.big(), !r.Scrubbing))
}

func (c *call) resume(nothing) (bool, error) {
	return arrived(c.work.Resume(workspace.TimeSlice(sliceLength)))
}

func (c *call) forgetPast(nothing) error {
	c.work.ForgetPast()
	return nil
}

func arrived(err error) (bool, error) {
	if errors.Is(err, context.DeadlineExceeded) {
		return false, nil
	}
	return true, err
}
