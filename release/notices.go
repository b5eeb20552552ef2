package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Freetype-Go, which draws the text of plots, offers two licences. The one we take asks for this credit.
const preface = `Petri includes the following software, under these licences.

It is based in part on the work of the FreeType Team (freetype.org), used under the FreeType License.
`

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|ftl)(-\w+)?(\.txt|\.md)?$`)

// notices gathers the licences of Go and of every module in a system's program or in the app.
func notices(s system) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	program, err := s.goTool("list", "-deps", "-f", format, ".")
	if err != nil {
		return nil, err
	}
	app, err := system{"js", "wasm"}.goTool("list", "-deps", "-f", format, "./app/web/wasm")
	if err != nil {
		return nil, err
	}
	toolchain, err := s.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	found := map[string][]string{}
	for _, line := range slices.Concat(program, app, []string{"Go\t" + toolchain[0] + "\t" + toolchain[0]}) {
		fields := strings.Split(line, "\t")
		found[fields[0]] = append(found[fields[0]], noticeFiles(fields[1], fields[2])...)
	}
	all := []byte(preface)
	for _, module := range slices.Sorted(maps.Keys(found)) {
		if len(found[module]) == 0 {
			return nil, fmt.Errorf("found no licence file in %s", module)
		}
		all = fmt.Appendf(all, "\n%s\n%s\n%[1]s\n", strings.Repeat("=", 80), module)
		for _, path := range slices.Compact(slices.Sorted(slices.Values(found[module]))) {
			text, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			all = fmt.Appendf(all, "\n%s", text)
		}
	}
	return all, nil
}

// noticeFiles returns those that cover a package: in its folder, in each above it as far
// as its module's root, and in the module's folder of licences.
func noticeFiles(root, pkg string) (paths []string) {
	folders := []string{filepath.Join(root, "licenses")}
	for folder := pkg; len(folder) >= len(root); folder = filepath.Dir(folder) {
		folders = append(folders, folder)
	}
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // few modules have the first
		for _, entry := range entries {
			if !entry.IsDir() && noticeName.MatchString(entry.Name()) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}
