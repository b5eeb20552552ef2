package bridge

// reworded has the page's English for messages whose own speaks to a user of the command,
// by their templates. {0}, {1} and so on stand for the values.
var reworded = map[string]string{
	"%s:%d:%d: %w": "{0}, line {1}, column {2}: {3}",

	"%s needs more than the %s of memory allowed": "{0} needs more than the {1} of memory allowed; try a smaller board or pattern",
	"%s needs %s of memory, and %s is allowed":    "{0} needs {1} of memory, and {2} is allowed; try a smaller board or pattern",

	"the pattern is %v and does not fit on %v; try the board %v": "the pattern is {0} and does not fit on a board of {1}; make the board {2} or larger",
	"a side of 0 is endless, which makes a %s; write %v":         "a side of 0 is endless, which makes a {0}; write {0}:{1}",

	"; try --board %s":    "; make the board {0} or larger",
	`; try --board "%s"`:  "; make the board {0} or larger",
	"; try --board plane": "; choose the infinite board",
	"%s is empty and gives the board no size; try --board %v:20x12":                  "{0} is empty and gives the board no size; choose a width and a height",
	"%s is %vx%v and a board's side is at most %d; try --board plane":                "{0} is {1}x{2} and a board's side is at most {3}; choose the infinite board",
	"without a pattern the board needs a size, as in --board %v:101x50":              "without a pattern the board needs a size; choose a width and a height",
	"the start of %s fills a board with edges; leave --board out, or try --board %v": "the start of {0} fills a board with edges; choose one, such as {1}",

	"needs a ring, a row whose ends are joined; try --board ring:101":                       "needs a row whose ends are joined; choose joined edges",
	"brings empty space to life, so it needs a board with edges; try --board torus:100x100": "brings empty space to life, so it needs a board with edges; choose joined edges or walls",
	"needs a torus whose sides are even; try --board %v":                                    "needs a torus whose sides are even; make the board {0}",
	"cannot run on %s; try a plain torus or walls":                                          "cannot run on {0}; choose joined edges or walls",

	"the grid is empty; give its rows, as in 010,101,010":                                                          "there is nothing to ask about; draw some cells, or select an area",
	"the search would cover over %d cells in all; go fewer generations back or take a smaller margin":              "the search would cover over {0} cells; select a smaller area",
	"the grid is %dx%d and does not fit on %v; try --board %v":                                                     "the grid is {0}x{1} and does not fit on a board of {2}; make the board {3} or larger",
	"predecessors are not searched on %s; try --board plane, torus or walls":                                       "predecessors are not searched on {0}; choose joined edges, walls or the infinite board",
	"the rule %.60v only adds a row in each generation, so there is no end to identify; draw it with petri render": "the rule {0} only adds a row in each generation, so there is no end to identify; run it and watch",
	"the rule %.60v is never the same twice, so no repeat would last; follow it with petri plot":                   "the rule {0} is never the same twice, so no repeat would last; run it and watch the chart",

	"the library has no %.60q; petri library lists what it has":                                               "the library has no {0}; choose a pattern from the list",
	"apgcode %.60q has a cell in state %d, which the rule %.60v lacks; give its rule with --rule":             "apgcode {0} has a cell in state {1}, which the rule {2} lacks; choose its rule first, or name it in the link",
	"this is a rule table, not a pattern; give it with --rule":                                                "this is a rule table, not a pattern; open it as a file",
	"this is a zip archive; name a file in it, as in archive.zip:glider.rle":                                  "this is a zip archive; unpack it first",
	"Petri lacks MCell's family %.40q; give a rule with --rule":                                               "Petri lacks MCell's family {0}",
	"this line names the rule %.40s, but no header stands right above the cells; give their rule with --rule": "this line names the rule {0}, but no header stands right above the cells; add one like x = 3, y = 3, rule = {0}",
}
