package message

import (
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestAMessageReadsAndWrapsAsFmtWould(t *testing.T) {
	err := Errorf("%.3q is %s: %w", "glider", Phrase("%d cells", 5), io.EOF)
	if err.Error() != `"gli" is 5 cells: EOF` || !errors.Is(err, io.EOF) {
		t.Error(err)
	}
}

func TestRewordingKeepsEachValuesVerbAndLeavesItsBracesAlone(t *testing.T) {
	m := Phrase("%s is not %.3q, as in %[1]s=%[3]d", "{1}", "glider", 7)
	if got := m.Words(); got != "{0} is not {1}, as in {0}={2}" {
		t.Error(got)
	}
	show := func(verb string, value any) string { return fmt.Sprintf(verb, value) }
	if got := m.Reword("{1}, {0}", show); got != `"gli", {1}` {
		t.Error(got)
	}
}
