package format

import (
	"bytes"
	"regexp"
	"slices"
)

// A grid may come from a program or a spreadsheet, with more to it than one symbol a cell:
//
//	[[0., 1., 0.],      ;A;B;C      ,1,
//	 [0., 0., 1.],      1;0;1;0     ,,1
//	 [1., 1., 1.]]      2;0;0;1     1,1,1
//
// findMatrix cuts such a text into rows of fields, and matrix.draw makes cells of them.

// findMatrix returns nil for a text that readDrawing understands, or is better at refusing.
func (r *reader) findMatrix() *matrix {
	if m := r.bracketedMatrix(); m != nil {
		return m
	}
	m := &matrix{reader: r, separator: separatorOf(r.text)}
	wordy := false
	for l := range lines(r.text, skipSizeLine(r.text)) {
		row := line{text: bytes.TrimRight(r.text[l.offset-l.indent:l.next], "\n"), offset: l.offset - l.indent}
		switch values, others := m.count(row); {
		case l.startsWith("!") || m.rows == nil && isRemark(l) && values == 0:
			m.titles = append(m.titles, line{text: bytes.TrimLeft(l.text, "!#/")})
		case len(l.text) == 0 && (m.separator != '\t' || !bytes.ContainsRune(row.text, '\t')):
		case m.rows == nil && m.titles != nil && values+others == 0: // the gap below a title
		case m.rows == nil && m.isTitle(row):
			m.titles = append(m.titles, row)
		default:
			m.rows = append(m.rows, row)
			wordy = wordy || values > 1 && (!isRow(l.text) || slices.ContainsFunc(m.fields(row), isWord))
		}
	}
	switch {
	case len(m.rows) == 0 || len(m.titles) > maxTitles || m.width() < 2:
		return nil
	case m.separator == ' ':
		if !wordy || !m.allValues() {
			return nil
		}
	case !wordy && !m.hasHeading() && !m.hasEmptyCells():
		return nil
	}
	return m
}

// missingValue is what programs write in a field that they could not work out.
var missingValue = regexp.MustCompile(`(?i)^(?:nan|n/?a|-?inf(?:inity)?|null|none|#.+)$`)

// coordinateNames head a list of places, though an x could be a live cell.
var coordinateNames = regexp.MustCompile(`(?i)^\W*x\W+y\W*$`)

// isTitle tells text above the rows from a first row that is damaged.
func (m *matrix) isTitle(row line) bool {
	values, others := m.count(row)
	if others == 0 || values > others || m.isNumbered(row) {
		return false
	}
	first := m.fields(row)[0].text
	_, startsWithCell := valueOf(first)
	return others > 1 || coordinateNames.Match(row.text) || !startsWithCell && !missingValue.Match(first) && (values == 0 || m.separator == ' ')
}

// separatorOf returns what stands between the fields of the last line that has any, or a space.
func separatorOf(text []byte) byte {
	text = bytes.TrimRight(text, " \n")
	last := text[bytes.LastIndexByte(text, '\n')+1:]
	for _, separator := range []byte(";,") {
		if bytes.IndexByte(last, separator) >= 0 && !(separator == ',' && decimalCommas.Match(last)) {
			return separator
		}
	}
	if bytes.IndexByte(text, '\t') >= 0 && tabBetween.Match(text) {
		return '\t'
	}
	return ' '
}

func isWord(field line) bool { return len(field.text) > 1 }

var (
	tabBetween    = regexp.MustCompile(`\S\t+\S`)
	decimalCommas = regexp.MustCompile(`^[01],0+(?:\t[01],0+)+$`)
	// A row of a matrix in brackets is an innermost pair of them, a part of that between
	// semicolons or line ends as in MATLAB, or a string.
	matrixStart  = regexp.MustCompile(`[\[{(]\s*[\[{("']|(?m:(?:^|=)\s*\[[\d\s.,;]+(?:\]|$))`)
	innerBracket = regexp.MustCompile(`[\[{(][^\[\]{}()]*[\]})]`)
	quotedRow    = regexp.MustCompile(`["'][-.01XxOo*# ]{2,}["']`)
	matlabRow    = regexp.MustCompile(`[^;\n]*\d[^;\n]*`)
	// rIndex numbers a row or a column of a matrix that R prints.
	rIndex = regexp.MustCompile(`\[(\d+),\]|\[,(\d+)\]`)
)

func (r *reader) bracketedMatrix() *matrix {
	start := r.text[:min(len(r.text), longestPost)]
	if !bytes.ContainsAny(start, "[{(") {
		return nil
	}
	if rIndex.Match(start) {
		r.text = rIndex.ReplaceAll(r.text, nil)
		return nil
	}
	opening := matrixStart.FindIndex(start)
	if opening == nil {
		return nil
	}
	m := &matrix{reader: r, separator: ' '}
	within := func(outer line, pattern *regexp.Regexp, marks int) (parts []line) {
		for _, at := range pattern.FindAllIndex(outer.text, -1) {
			parts = append(parts, line{text: outer.text[at[0]+marks : at[1]-marks], offset: outer.offset + at[0] + marks})
		}
		return parts
	}
	m.rows = within(line{text: r.text[opening[0]:], offset: opening[0]}, innerBracket, 1)
	if len(m.rows) == 1 {
		if strings := within(m.rows[0], quotedRow, 1); strings != nil {
			m.rows, m.separator = strings, 0
		} else if rows := within(m.rows[0], matlabRow, 0); bytes.Count(r.text, []byte("[")) == 1 {
			m.rows = rows
		}
	}
	// What follows the rows may have brackets too, as in shape=(3, 3).
	m.rows = slices.DeleteFunc(m.rows, func(l line) bool { return bytes.HasSuffix(r.text[:l.offset], []byte("shape=(")) })
	if len(m.rows) == 0 {
		return nil
	}
	if values, _ := m.count(m.rows[0]); values == 0 {
		return nil
	}
	m.bracketed = true
	return m
}
