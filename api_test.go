package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

func TestTheExportedAPIIsAsRecorded(t *testing.T) {
	listed, err := exec.Command("go", "list", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{join .GoFiles " "}}{{end}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	var api []string
	for line := range strings.Lines(string(listed)) {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.Contains(fields[0], "/internal/") {
			continue
		}
		folder := strings.TrimPrefix(fields[0], module)
		for _, name := range fields[1:] {
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(folder, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for _, declaration := range file.Decls {
				for _, feature := range featuresOf(declaration) {
					api = append(api, folder+": "+feature)
				}
			}
		}
	}
	patterntest.AssertRecorded(t, "api/go.txt", api)
}

// featuresOf returns a line for each thing that a declaration exports.
func featuresOf(declaration ast.Decl) (features []string) {
	if f, ok := declaration.(*ast.FuncDecl); ok {
		receiver := ""
		if f.Recv != nil {
			receiver = types.ExprString(f.Recv.List[0].Type)
		}
		switch {
		case f.Name.IsExported() && receiver == "":
			return []string{"func " + f.Name.Name + signature(f.Type)}
		case f.Name.IsExported() && ast.IsExported(strings.TrimPrefix(receiver, "*")):
			return []string{fmt.Sprintf("method (%s) %s%s", receiver, f.Name.Name, signature(f.Type))}
		}
		return nil
	}
	group := declaration.(*ast.GenDecl)
	for place, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			if spec.Name.IsExported() {
				features = append(features, typeFeatures(spec)...)
			}
		case *ast.ValueSpec:
			for i, name := range spec.Names {
				value := fmt.Sprint("number ", place, " of its list")
				if i < len(spec.Values) {
					value = types.ExprString(spec.Values[i])
				}
				if name.IsExported() {
					features = append(features, fmt.Sprintf("%v %s = %s", group.Tok, name, value))
				}
			}
		}
	}
	return features
}

func typeFeatures(spec *ast.TypeSpec) []string {
	var members *ast.FieldList
	kind := types.ExprString(spec.Type)
	switch shape := spec.Type.(type) {
	case *ast.StructType:
		members, kind = shape.Fields, "struct"
	case *ast.InterfaceType:
		members, kind = shape.Methods, "interface"
	default:
		members = &ast.FieldList{}
	}
	features := []string{fmt.Sprintf("type %s %s", spec.Name, kind)}
	for _, member := range members.List {
		described := types.ExprString(member.Type)
		if f, ok := member.Type.(*ast.FuncType); ok {
			described = "func" + signature(f)
		}
		if member.Tag != nil {
			described += " " + member.Tag.Value
		}
		if member.Names == nil {
			features = append(features, fmt.Sprintf("type %s embeds %s", spec.Name, described))
		}
		for _, name := range member.Names {
			if name.IsExported() {
				features = append(features, fmt.Sprintf("type %s has %s %s", spec.Name, name, described))
			}
		}
	}
	return features
}

// signature leaves out the names of the parameters, which may change.
func signature(f *ast.FuncType) string {
	list := func(fields *ast.FieldList) string {
		var all []string
		for i := 0; fields != nil && i < len(fields.List); i++ {
			for range max(len(fields.List[i].Names), 1) {
				all = append(all, types.ExprString(fields.List[i].Type))
			}
		}
		return "(" + strings.Join(all, ", ") + ")"
	}
	return strings.TrimSuffix(list(f.Params)+" "+list(f.Results), " ()")
}
