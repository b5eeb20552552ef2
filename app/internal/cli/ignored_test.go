package cli

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

var isHandout = regexp.MustCompile(`pdf|--steps|--labels`)

// Each flag, with a value that is not the default, must change what a command gives or be refused.
func TestNoFlagIsIgnored(t *testing.T) {
	values := map[string]string{
		"generations": "7", "steps": "0..2", "scale": "5", "region": "0,0,3,4", "margin": "4", "theme": "dark", "every": "2", "fps": "25",
		"palette": "ember", "music-scale": "blues", "tempo": "90", "yaw": "10", "pitch": "70", "seed": "9", "vary": "infection=0:1:1", "seeds": "3",
		"limit": "40", "cell": "6,15", "cell-generation": "3", "count-generation": "5", "make": "2",
	}
	const small, model = " --board torus:12x12 -g 4", " --rule epidemic,infected=0.2 --board torus:12x12 -g 4"
	for _, line := range []string{
		"render glider -o a.png", "render glider -o a.svg", "render glider -g 4 -o a.gif", "render glider -o a.pdf", "render glider -g 9 -o a.mid",
		"render glider --steps 0..3 -o a.svg", "render glider --steps 1,3 -o a.pdf", "render glider --labels -o a.svg" + small,
		"render glider --palette ocean -o a.png", "render glider --scale 2 -o a.png", "render --tile -o a.png" + small, "render --tile -o a.gif" + small,
		"render glider -o a.gif" + small, "render pulsar -g 4 --region 0,0,9,9 -o a.gif",
		"render r-pentomino -o a.gif" + small, "render -o a.png" + model, "render bays-glider -o a.svg",
		"plot glider -g 300 -o a.csv", "plot glider -g 9 -o a.svg", "plot glider -g 300 --json", "plot -o a.svg" + model,
		"plot --vary recovery=0:1:0.5 -o a.csv" + model, "plot --vary recovery=0:1:0.5 -o a.svg" + model,
		"perturb r-pentomino --limit 20", "perturb r-pentomino --limit 20 -o a.svg",
		"exam examples/exam-board.txt -o -", "exam --make 1 --seed 1 -o .",
	} {
		args := strings.Fields(line)
		plain, status := outputsOf(t, args)
		if status != exitDone {
			t.Fatalf("%s gives %s", line, plain)
		}
		cmd, _, _ := new(app).rootCommand().Find(args)
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if slices.Contains([]string{"output", "to", "json", "rule", "board", "engine", "threads", "memory"}, f.Name) {
				return
			}
			flag := "--" + f.Name
			if f.Value.Type() != "bool" {
				flag += "=" + values[f.Name]
			} else if slices.Contains(args, flag) || f.Name == "grid" && isHandout.MatchString(line) || f.Name == "tile" && strings.Contains(line, "torus") {
				return // it is so already
			}
			if got, _ := outputsOf(t, append(args, flag)); got == plain {
				t.Errorf("%s ignores %s", line, flag)
			}
		})
	}
}

// outputsOf runs a command in a new folder, and returns all that it prints and writes.
func outputsOf(t *testing.T, args []string) (all string, status int) {
	folder, back := t.TempDir(), must(os.Getwd())
	if args[0] == "exam" {
		if err := copyExamples(folder); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(folder)
	defer t.Chdir(back)
	got := petri(t.Context(), "", args...)
	all = got.stdout + got.stderr
	for _, file := range must(os.ReadDir(".")) {
		if !file.IsDir() {
			all += string(must(os.ReadFile(file.Name())))
		}
	}
	return all, got.status
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAFlagThatWouldDoNothingIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{
		"run glider --seed=1", "convert glider -o - --seed=1", "identify glider --seed=1", "run bays-glider --seed=1", "render --rule W30 --tile -o a.png --seed=1",
		"identify pulsar --period 3 --limit=9", "eden glider --alive=Q", "serve --export site --no-open", "serve --export site --listen=127.0.0.1:0",
		"census --seed a --soup 1 --soups=5", "census --seed a --soup 1 --coordinate-only", "census --coordinate-only --threads=1",
		"library --json --polish", "library show glider --json --polish", "library collections --polish",
		"render glider -o a.png --fps=5", "plot glider -o a.csv --log", "perturb glider --theme=dark",
	} {
		args := strings.Fields(line)
		flag, _, _ := strings.Cut(args[len(args)-1], "=")
		if got := petri(t.Context(), "", args...); got.status != exitUsage || !strings.Contains(got.stderr, flag) {
			t.Errorf("%s gives %+v", line, got)
		}
	}
}
