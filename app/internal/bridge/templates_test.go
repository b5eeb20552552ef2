package bridge

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/polish"
)

const module = "github.com/petri-life/petri/"

// untranslated are the folders and files whose errors need no Polish.
var untranslated = []string{
	// Only the command gets here.
	"analysis/encounters.go", "analysis/perturb.go", "app/internal/source/collection.go", "app/internal/source/shelf.go",
	"construct/compose.go", "construct/diff.go", "construct/match.go",
	"construct/piece.go", "construct/region.go", "construct/soup.go", "construct/turn.go", "eden/parse.go", "format/invert.go",
	"internal/display/seamless.go", "internal/symmetry/", "internal/kernel/", "internal/readings/record.go", "library/collection.go",
	// Only a fault in Petri gets here.
	"app/internal/bridge/bridge.go", "app/internal/bridge/types.go", "internal/colours/", "library/entry.go",
	// The page chooses every option itself, and polish.Failure covers the rest.
	"render/",
}

// makers are the functions that make a message, with the place of the template among their arguments.
var makers = map[string]int{"message.New": 0, "message.Errorf": 0, "message.Phrase": 0, ".fault": 0, ".faultAt": 1}

var (
	commandLine = regexp.MustCompile(`--[a-z]|\bpetri [a-z]`)
	placeholder = regexp.MustCompile(`\{\d\}`)
	prose       = regexp.MustCompile(`^"[^"]*[a-z] [a-z]|\.(Describe|Error)\(\)$|^(fmt\.Sprintf|names\.WithArticle)\(`)
)

func TestEveryMessageHasPolishAndNamesNoFlag(t *testing.T) {
	found := templates(t)
	if len(found) < 200 {
		t.Fatalf("only %d templates were found", len(found))
	}
	for _, template := range slices.Sorted(maps.Keys(found)) {
		site := found[template]
		own := message.Phrase(template, make([]any, site.values)...).Words()
		english, inPolish := own, polish.Message(template)
		if other, ok := reworded[template]; ok {
			english = other
		}
		if inPolish == "" {
			t.Errorf("%s: internal/polish has nothing for %q", site.place, template)
		}
		for _, words := range []string{english, inPolish} {
			if commandLine.MatchString(words) {
				t.Errorf("%s: %q speaks of the command line; word it for the page in reworded.go", site.place, words)
			}
			for _, value := range placeholder.FindAllString(words, -1) {
				if !strings.Contains(own, value) {
					t.Errorf("%s: %q shows %s, which the message lacks", site.place, words, value)
				}
			}
		}
	}
	for _, template := range slices.Concat(polish.Templates(), slices.Collect(maps.Keys(reworded))) {
		if _, ok := found[template]; !ok {
			t.Errorf("no message has the template %q any more", template)
		}
	}
}

// A site is where a message is made.
type site struct {
	place  string
	values int
}

// templates reads the source of all that the bridge links. It fails the test at an error that is not
// a message, and at a value that is English text, since neither could be translated.
func templates(t *testing.T) map[string]site {
	found := map[string]site{}
	places, files := linkedFiles(t)
	constants := stringConstants(files)
	for _, file := range files {
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			place, name := places.Position(call.Pos()).String(), types.ExprString(call.Fun)
			if name == "fmt.Errorf" || name == "errors.New" {
				t.Errorf("%s: use package message in place of %s", place, name)
			}
			at, ok := makers[name]
			if !ok {
				at, ok = makers[filepath.Ext(name)]
			}
			if !ok || call.Ellipsis.IsValid() { // a maker that passes its arguments on
				continue
			}
			template, ok := constants.text(call.Args[at])
			if !ok {
				t.Errorf("%s: the template is not a constant", place)
			}
			found[template] = site{place, len(call.Args) - at - 1}
			for _, value := range call.Args[at+1:] {
				if text := types.ExprString(value); prose.MatchString(text) {
					t.Errorf("%s: %s would stay in English; make it a message.Phrase", place, text)
				}
			}
		}
	}
	return found
}

func linkedFiles(t *testing.T) (places *token.FileSet, files []*ast.File) {
	listed, err := exec.Command("go", "list", "-deps", "-f", `{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}`, ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	places = token.NewFileSet()
	for _, path := range strings.Fields(string(listed)) {
		path, ours := strings.CutPrefix(path, module)
		within := func(folder string) bool { return strings.HasPrefix(path, folder) }
		if !ours || within("internal/message/") || slices.ContainsFunc(untranslated, within) {
			continue
		}
		file, err := parser.ParseFile(places, filepath.Join("../../..", path), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return places, files
}

// constants are the values that are declared for names.
type constants map[string]ast.Expr

func stringConstants(files []*ast.File) constants {
	c := constants{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
				c[spec.Names[0].Name] = spec.Values[0]
			}
		}
	}
	return c
}

// text returns a string that is written out, or that a name stands for.
func (c constants) text(e ast.Expr) (string, bool) {
	if name, ok := e.(*ast.Ident); ok {
		e = c[name.Name]
	}
	literal, ok := e.(*ast.BasicLit)
	if !ok {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}
