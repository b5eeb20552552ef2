package rule

import "github.com/petri-life/petri/internal/spec"

// Investigator, by Entity Valkyrie after Martin Grant's Extended Life, has cells that are never
// born and never die. They act on the ordinary cells beside them.

const killerOff = 3 // is what a wall is in History

var (
	killers   = statesOf(2, killerOff, 6, 7, 14, 16)
	eggs      = statesOf(8, 9, 12, 13, 14)
	catalysts = statesOf(15, 16) // count, but give no birth without an ordinary live cell
	alwaysOn  = statesOf(1, 2, 4, 6, 8, 10, 12) | catalysts
	// blinking has the first of each two states that take turns.
	blinking = statesOf(6, 10, 12, 19)
)

var investigator = marking{
	suffix: "Investigator", alive: statesOf(1), next: nextInInvestigator,
	on: [2]states{alwaysOn | statesOf(17, 19), alwaysOn | statesOf(18, 20)},
	looks: []spec.Look{
		history.looks[0], history.looks[1],
		look("killer, on", 0x2ee6f0), look("killer, off", 0xe0433a),
		look("eternal, on", 0xffffff), look("eternal, off", 0x4a5058),
		look("blinking killer, on", 0xf04ce0), look("blinking killer, off", 0x6a2a78),
		look("egg, on", 0xffe14d), look("egg, off", 0xb8901c),
		look("blinking, on", 0x2fb04c), look("blinking, off", 0x175c2a),
		look("blinking egg, on", 0xff9a2e), look("blinking egg, off", 0xa85410),
		look("inverter", 0x3c5cf0), look("catalyst", 0xc4c8ce), look("killing catalyst", 0x868c94),
		look("on for births", 0xffa8c8), look("on for survival", 0x962070),
		look("blinking, on for births", 0x6cb4b8), look("blinking, on for survival", 0x1c686c),
	},
}

func nextInInvestigator(cell uint8, around states, fires bool) uint8 {
	switch {
	case cell == 0:
		return oneIf(around&eggs != 0 || fires && (around&catalysts == 0 || around.has(1)))
	case cell == 1:
		return oneIf(fires && around&killers == 0)
	case blinking.has(cell):
		return cell + 1
	case blinking.has(cell - 1):
		return cell - 1
	}
	return cell
}
