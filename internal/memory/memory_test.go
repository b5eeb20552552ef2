package memory

import (
	"errors"
	"testing"
)

func TestLimitIsTheGivenOneOrADefault(t *testing.T) {
	if got := Limit(123); got != 123 {
		t.Errorf("Limit(123) = %d", got)
	}
	if got := Limit(0); got < 1<<20 {
		t.Errorf("the default limit is only %d bytes", got)
	}
}

func TestCheckRefusesOnlyWhatIsOverTheLimit(t *testing.T) {
	if err := Check("the soup", 1<<20, 1<<20); err != nil {
		t.Errorf("an exact fit is refused: %v", err)
	}
	for need, want := range map[float64]string{
		3 << 29: "the soup needs 1.5 GiB of memory, and 1.0 MiB is allowed",
		1e30:    "the soup needs more than the 1.0 MiB of memory allowed",
	} {
		err := Check("the soup", need, 1<<20)
		if _, ok := errors.AsType[*LimitError](err); !ok || err.Error() != want {
			t.Errorf("a need of %v gives %v; want %q", need, err, want)
		}
	}
}
