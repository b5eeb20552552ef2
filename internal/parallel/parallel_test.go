package parallel

import (
	"sync/atomic"
	"testing"
)

func TestAPanicOnAnyThreadBecomesTheCallersError(t *testing.T) {
	pool := NewPool(3)
	defer pool.Close()
	for name, run := range map[string]func(func(int)){"Each": func(work func(int)) { Each(3, work) }, "Pool": pool.Run} {
		for faulty := range 3 {
			var finished atomic.Int32
			err := Guarded(func() error {
				run(func(thread int) {
					if thread == faulty {
						panic("oops")
					}
					finished.Add(1)
				})
				return nil
			})()
			if err == nil || err.Error() != "a fault in Petri itself: oops" || finished.Load() != 2 {
				t.Errorf("%s, thread %d: got %v after %d others", name, faulty, err, finished.Load())
			}
		}
	}
}
