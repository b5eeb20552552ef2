package library

import "testing"

func TestAFamilyIsFoundByItsNameInEitherLanguage(t *testing.T) {
	for words, family := range map[string]string{
		"matuzalem": "methuselah", "martwe natury": "still-life", "martwa natura": "still-life", "dziala": "gun", "Gardens of Eden": "garden-of-eden",
	} {
		found := map[string]bool{}
		for _, e := range Search(All(), words) {
			found[e.Name] = true
		}
		for _, e := range All() {
			if e.Family == family && !found[e.Name] {
				t.Errorf("%q misses %s", words, e.Name)
			}
		}
	}
}
