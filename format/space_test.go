package format

import (
	"bytes"
	"compress/gzip"
	"math/big"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/space"
)

const spaceGlider = "3D version=1 size=12 pos=4,5,6 gen=8\n#N Glider\nx=4 y=2 z=3 rule=3D4,5/5\nb2o$b2o/o2bo$o2bo/$b2o!\n"

func rewriteSpace(text string, o SpaceOptions) (string, error) {
	f, err := ReadSpace(strings.NewReader(text), "in", 0, o)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = writeSpace(&out, f)
	return out.String(), err
}

func TestAnOrdinaryRLE3FileReadsLikeACleanOne(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	packer.Write([]byte(spaceGlider))
	packer.Close()
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(spaceGlider)
	for name, text := range map[string]string{
		"clean": spaceGlider, "gzip": packed.String(), "UTF-16": wide, "BOM": "\ufeff" + spaceGlider,
		"CRLF": strings.ReplaceAll(spaceGlider, "\n", "\r\n"), "indented": "\n " + strings.ReplaceAll(spaceGlider, "\n", " \n\n\t"),
		"loose": "3D size = 12 pos=4, 5, 6 colour=red gen=8\n#N Glider\nx = 4, y = 2, z = 3, rule = 4555\nboo$b2\no/o2bo$ o2bo$/$b2o! The end",
	} {
		if got, err := rewriteSpace(text, SpaceOptions{}); got != spaceGlider {
			t.Errorf("%s gives %q, %v", name, got, err)
		}
		if _, err := Read(strings.NewReader(text), Options{}); err == nil || !strings.Contains(err.Error(), "three dimensions") {
			t.Errorf("for %s Read gives %v", name, err)
		}
		if f, err := Read(strings.NewReader(text), Options{Space: &SpaceOptions{}}); err != nil || f.Space.Cells.Population() != 10 {
			t.Errorf("for %s Read with leave for three dimensions gives %v, %v", name, f, err)
		}
	}
}

func TestRLE3IsPlacedOnItsBoard(t *testing.T) {
	for _, c := range []struct {
		text  string
		board string
		want  string
	}{
		{"3D version=1\nx=1 y=1 z=1\no!", "", "size=100 pos=0,0,0\nx=1 y=1 z=1 rule=3D5..7/6"},
		{"My glider\n" + spaceGlider, "", "pos=4,5,6 gen=8\n#N Glider\n#C My glider\n"},
		{"3o/3o!", "", "size=100 pos=49,50,49\n"},
		{spaceGlider, "walls", "pos=4,5,6 gen=8 board=walls:12x12x12\n"},
		{spaceGlider, "torus:4x9x5", "size=9 pos=0,3,1 gen=8 board=torus:4x9x5\n"},
	} {
		if got, err := rewriteSpace(c.text, SpaceOptions{Board: c.board}); !strings.Contains(got, c.want) {
			t.Errorf("%q gives %q, %v; want %q", c.text, got, err, c.want)
		}
	}
}

func TestAFaultyRLE3FileSaysWhere(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"version=1", "version=2"}: "in:1:12: this is version", {"4,5,6", "4,5"}: "in:1:26: ", {"gen=8", "gen=-1"}: "not a generation",
		{"4,5,6", "9,5,6"}: "outside the file's 12x12x12", {"4,5,6", "-1,5,6"}: "outside", {"size=12", "size=60000"}: "of memory",
		{"3D4,5/5", "BusyBoxes"}: "in:3:18: the rule BusyBoxes", {" z=3", ""}: "in:3:1: ", {"o2bo/", "o2bq/"}: "in:4:17: ",
		{"$b2o!", "99999999999999999999o!"}: "goes beyond", {spaceGlider, "3o!"}: "not an RLE3 file", {"#N ", ""}: "in:2:1: a comment",
	} {
		if _, err := rewriteSpace(strings.Replace(spaceGlider, change[0], change[1], 1), SpaceOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", change, err, want)
		}
	}
	if f, err := ReadSpace(strings.NewReader(strings.TrimSuffix(spaceGlider, "o!\n")), "in", 0, SpaceOptions{}); err != nil || len(f.Warnings) != 1 {
		t.Errorf("a file that is cut off gives %+v, %v", f, err)
	}
}

func TestRLE3KeepsEverything(t *testing.T) {
	for seed := range 40 {
		cells, _ := space.Soup(space.Size{Width: 1 + 3*seed, Height: 1 + seed%5, Depth: 1 + seed%7}, []float64{0, 0.01, 0.5, 1}[seed%4], uint64(seed), 0)
		want := &SpaceFile{Cells: cells, Rule: volume.DefaultRule(), Walls: seed%3 == 0, Generation: big.NewInt(int64(seed + 1)), Author: "Me", Comments: []string{"A soup."}}
		var text bytes.Buffer
		if err := writeSpace(&text, want); err != nil {
			t.Fatal(err)
		}
		if got, err := ReadSpace(&text, "in", 0, SpaceOptions{}); !reflect.DeepEqual(got, want) {
			t.Fatalf("soup %d comes back as %+v, %v", seed, got, err)
		}
	}
}
