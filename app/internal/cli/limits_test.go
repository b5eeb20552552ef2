package cli

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
)

func packed(text []byte) []byte {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	packer.Write(text)
	packer.Close()
	return file.Bytes()
}

// tower returns a macrocell file in which every square is four of the one below.
func tower(levels int) string {
	var text strings.Builder
	text.WriteString("[M2]\n**$**$\n")
	for level := 4; level <= levels; level++ {
		fmt.Fprintf(&text, "%d %d %[2]d %[2]d %[2]d\n", level, level-3)
	}
	return text.String()
}

func writeOversizedFiles(t *testing.T) {
	mebibyte := bytes.Repeat([]byte("o"), 1<<20)
	bomb := bytes.Repeat(packed(mebibyte), 900)
	var archive bytes.Buffer
	zipper := zip.NewWriter(&archive)
	member, _ := zipper.CreateRaw(&zip.FileHeader{Name: "a.rle", Method: zip.Deflate, CompressedSize64: 2, UncompressedSize64: 500 << 20})
	member.Write([]byte{3, 0})
	zipper.Close()
	const table = "@RULE a\n@TABLE\nn_states:30\nneighborhood:Moore\nsymmetries:permute\n"
	variables := "var a={0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15}\nvar b={a}\nvar c={a}\nvar d={a}\nvar e={a}\n"
	for name, text := range map[string]string{
		"run.rle":    "x = 1, y = 1\n4000000000o!",
		"header.rle": "x = 2000000000, y = 2000000000\no!",
		"far.rle":    "x = 1, y = 1\no999999999999$999999999999bo!",
		"run.mcl":    "#MCell 4.20\n#L 999999999999A\n",
		"box.rle3":   "3D version=1 size=60000\nx=1 y=1 z=1 rule=3D4,5/5\no!",
		"deep.mc":    tower(20000),
		"full.mc":    tower(40),
		"bomb.gz":    string(bomb),
		"twice.gz":   string(packed(bomb)),
		"bomb.zip":   archive.String(),
		"bound.rule": table + variables + "a,a,b,b,c,c,d,d,e,e\n",
		"turns.rule": table + strings.Repeat("0,1,2,3,4,5,6,7,8,1\n", 14),
		"long.rule":  table + strings.Repeat("\n", 1<<20),
		"wide.rule":  table + strings.Repeat("0,", 1<<16),
	} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestOversizedInputIsRefusedInOneLine(t *testing.T) {
	t.Chdir(t.TempDir())
	writeOversizedFiles(t)
	for line, want := range map[string]string{
		"run run.rle":                       "raise --memory",
		"run run.mcl":                       "over 2000000000 cells",
		"run header.rle --board torus -g 1": "raise --memory",
		"run box.rle3":                      "raise --memory",
		"run deep.mc":                       "from 1 to 16384",
		"run full.mc -g 1 --engine naive":   "raise --memory",
		"run bomb.gz":                       "100 times its size",
		"run twice.gz":                      "100 times its size",
		"run bomb.zip:a.rle":                "100 times its size",
		"run glider --rule bound.rule":      "over 524288 transitions",
		"run glider --rule turns.rule":      "over 524288 transitions",
		"run glider --rule long.rule":       "at most 1048576 lines",
		"run glider --rule wide.rule":       "at most 65536 bytes",

		"run glider --rule R501,C256,M1,S1..9,B1..9,NM":   "500",
		"run glider -g 1 --board torus:3x2000000000":      "raise --memory",
		"run bays-glider --board torus:60000x60000x60000": "raise --memory",
		"run --rule fire --board torus:100000":            "raise --memory",
		"run --rule flock --board torus:40000":            "raise --memory",
		"random --size 100000x100000":                     "raise --memory",
		"convert header.rle -o out.txt":                   "too large to write",
		"convert full.mc -o out.rle":                      "too large to write",
		"render glider --scale 100000 -o out.png":         "too large",
		"render bays-glider --scale 100000 -o out.png":    "too large",
		"render glider -g 1e9 --every 1 -o out.gif":       "10000 frames",
		"render --tile --board torus:40000 -o out.png":    "more cells than",
		"render glider -g 1e9 -o out.mid":                 "100000 generations",
		"render full.mc -o out.mid":                       "too many cells",
		"plot glider -g 1e12 --every 1 -o out.png":        "1048576 samples",
		"perturb far.rle":                                 "65536 cells",
		"eden far.rle":                                    "200x200",
		"eden glider --back 1000000":                      "4194304 cells",
	} {
		got := petri(t.Context(), "", append(strings.Fields(line), "--memory", "2GiB")...)
		if got.status == exitDone || !errorLine.MatchString(got.stderr) || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v; want mention of %q", line, got, want)
		}
	}
}

func TestARunThatOutgrowsItsMemoryIsSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	got := petri(t.Context(), "", "run", "glider", "--rule", "B1/S1", "--engine", "tiles", "-g", "1e6", "--memory", "300KiB", "-o", "out.rle")
	saved, err := format.ReadFile("out.rle", format.Options{})
	if err != nil {
		t.Fatalf("%+v: %v", got, err)
	}
	if want := fmt.Sprintf("generation %v, which is saved", saved.Generation); got.status != exitFailure || !strings.Contains(got.stderr, want) {
		t.Errorf("got %+v; want mention of %q", got, want)
	}
	if again := runJSON(t, "glider", "--rule", "B1/S1", "-g", saved.Generation.String()); again.Population.Cmp(saved.Cells.Population()) != 0 {
		t.Errorf("saved %v cells, want %v", saved.Cells.Population(), again.Population)
	}
}

func TestAStateFolderHoldsOneCensusAtATime(t *testing.T) {
	folder := t.TempDir()
	release, err := claimFolder(folder)
	if err != nil {
		t.Fatal(err)
	}
	args := []string{"census", "--soups", "1", "--state", folder}
	if got := petri(t.Context(), "", args...); got.status != exitFailure || !strings.Contains(got.stderr, "another census") {
		t.Errorf("got %+v", got)
	}
	release()
	if got := petri(t.Context(), "", args...); got.status != exitDone {
		t.Errorf("got %+v", got)
	}
}

func TestInterruptedEdenGivesItsBestSoFar(t *testing.T) {
	ctx := &impatient{}
	ctx.Context, ctx.cancel = context.WithCancel(t.Context())
	ctx.patience.Store(300)
	got := petri(ctx, "", "eden", "gosper-glider-gun", "--fewest", "--show", "--timeout", "0")
	if got.status != exitInterrupted || !strings.HasPrefix(got.stdout, "Evolved\n") || !strings.Contains(got.stderr, "best so far") {
		t.Errorf("got %+v", got)
	}
}
