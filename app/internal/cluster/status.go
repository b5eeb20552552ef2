package cluster

import (
	"fmt"
	"regexp"
	"slices"
	"sync"
)

// A status says what a worker does, in a line for each change and none for each batch.
type status struct {
	tell func(string)

	mutex   sync.Mutex
	waiting reasons // for a server
	busy    int     // threads
	// These two start afresh whenever the work runs out.
	searches map[string]bool
	soups    uint64
}

func (s *status) join() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.waiting = nil
	s.tell("joined")
}

func (s *status) wait(reason error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.sumUp()
	if s.waiting.add(reason) {
		s.tell("waiting for the coordinator: " + reason.Error())
	}
}

func (s *status) begin(search string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.busy++
	if s.searches == nil {
		s.searches = map[string]bool{}
	}
	if !s.searches[search] {
		s.searches[search] = true
		s.tell("searching " + search)
	}
}

func (s *status) end(soups uint64) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.busy--
	s.soups += soups
}

// idle notes that a thread has asked for a batch in vain.
func (s *status) idle() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.busy == 0 && s.searches != nil {
		s.sumUp()
		s.tell("waiting for more soups")
	}
}

func (s *status) sumUp() {
	if s.soups > 0 {
		s.tell(fmt.Sprintf("counted %d soups", s.soups))
	}
	s.searches, s.soups = nil, 0
}

// reasons are those that have been told in one spell of waiting.
type reasons []string

var portNumber = regexp.MustCompile(`:\d+`)

// add reports whether a reason is new in more than its ports, which differ at each try.
func (r *reasons) add(reason error) bool {
	text := portNumber.ReplaceAllString(reason.Error(), "")
	if slices.Contains(*r, text) {
		return false
	}
	*r = append(*r, text)
	return true
}
