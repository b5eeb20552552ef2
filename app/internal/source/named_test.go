package source

import (
	"errors"
	"testing"

	"github.com/petri-life/petri/library"
)

func TestFindReadsTheCollectionsOnlyForANameThatIsNotBuiltIn(t *testing.T) {
	read := 0
	collected := func() ([]library.Entry, error) {
		read++
		return []library.Entry{{Name: "my-own-machine", Title: "My own machine"}}, nil
	}
	for wantRead, name := range []string{"glider", "my-own-machine"} {
		if e, err := Find(name, collected); err != nil || e.Name != name || read != wantRead {
			t.Errorf("%s: got %q, %v after %d readings", name, e.Name, err, read)
		}
	}
	if _, err := Find("my-own-machime", collected); !errors.Is(err, NotFoundError{"my-own-machime", "my-own-machine"}) {
		t.Errorf("a near miss gave %v", err)
	}
}
