package cli

import (
	"fmt"
	"runtime"
	"strings"
	"unicode"

	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/rule"
)

// soupCommand returns the command that writes one soup of a search.
func soupCommand(notation string, symmetry string, seed string, soup uint64) string {
	text := "petri census" + shellFlag("seed", seed)
	if notation != rule.Life().String() {
		text += shellFlag("rule", notation)
	}
	if symmetry != census.C1 {
		text += shellFlag("symmetry", string(symmetry))
	}
	return fmt.Sprintf("%s --soup %d", text, soup)
}

// workerCommand returns the command that joins the server that the flags start.
func (f *clusterFlags) workerCommand(url string) string {
	text := "petri worker " + quoteForShell(url, runtime.GOOS)
	if f.access.tokenFile != "" {
		text += shellFlag("token-file", f.access.tokenFile)
	}
	if f.access.cert != "" {
		text += shellFlag("tls-ca", f.access.cert)
	}
	return text
}

func shellFlag(name, value string) string {
	if value == "" { // Windows PowerShell drops an empty argument
		return " --" + name + "="
	}
	return " --" + name + " " + quoteForShell(value, runtime.GOOS)
}

// quoteForShell returns one printable line that the system's shell reads as the text: sh and its
// relatives, or on Windows PowerShell, and cmd too unless the text has quotes or their like.
func quoteForShell(text, system string) string {
	const bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-/.:"
	unprintable := func(r rune) bool { return !unicode.IsPrint(r) }
	switch {
	case strings.Trim(text, bare) == "":
		return text
	case system == "windows" && !strings.ContainsAny(text, "\"“”„$`%") && !strings.ContainsFunc(text, unprintable):
		return `"` + text + `"`
	case system == "windows":
		return `"` + escape(text, func(r rune) bool { return unprintable(r) || strings.ContainsRune("\"“”„$`", r) }, func(r rune) string {
			return fmt.Sprintf("$([char]::ConvertFromUtf32(%d))", r)
		}) + `"`
	case !strings.ContainsFunc(text, unprintable):
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	// Every sh has printf. It cannot give a final line end, and for that most have $'\n'.
	body := strings.TrimRight(text, "\n")
	octal := escape(body, func(r rune) bool { return unprintable(r) || strings.ContainsRune(`'\%!-`, r) }, func(r rune) (code string) {
		for _, b := range []byte(string(r)) {
			code += fmt.Sprintf(`\%03o`, b)
		}
		return code
	})
	return `"$(printf '` + octal + `')"` + strings.Repeat(`$'\n'`, len(text)-len(body))
}

func escape(text string, special func(rune) bool, code func(rune) string) string {
	var escaped strings.Builder
	for _, r := range text {
		if special(r) {
			escaped.WriteString(code(r))
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
