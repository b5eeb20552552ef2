// The figures of a pattern that repeats, with its rotor and stator marked on the board.

import type { Core } from "./core";
import { onClick } from "./dom";
import { runErrand } from "./errands";
import type { Cell, Figures } from "./protocol";
import { called, fateOf } from "./questions";
import { scope } from "./selection";
import { set, state } from "./store";
import type { Box } from "./tiling";
import { numeral, say } from "./words";

const decimal = (n: number): string => n.toLocaleString(state.language, { maximumFractionDigits: 2 });

function listed({
  minPopulation,
  maxPopulation,
  heat,
  rotor,
  mod,
  symmetry,
  totalistic,
  isotropic,
}: Figures): string[] {
  return [
    minPopulation === maxPopulation
      ? say("steadyPopulation", numeral(minPopulation))
      : say("populationRange", numeral(minPopulation), numeral(maxPopulation)),
    say("heat", decimal(heat)),
    rotor && say("volatility", decimal(rotor.volatility), decimal(rotor.strictVolatility)),
    mod && say("mod", numeral(mod)),
    symmetry && say("hasSymmetry", symmetry),
    totalistic && say("ruleRange", totalistic.min, totalistic.max),
    isotropic && say("isotropicRange", isotropic.min, isotropic.max),
  ].filter((item) => typeof item === "string");
}

const boxesOf = (cells: Cell[]): Box[] =>
  cells.map(({ x, y }) => ({ x: Number(x), y: Number(y), width: 1, height: 1 }));

async function measure(core: Core): Promise<void> {
  const { result } = await core.ask("figures", {});
  const marks = result.rotor?.changing.length ? result.rotor : null;
  set({
    rotor: marks && { changing: boxesOf(marks.changing), steady: boxesOf(marks.steady) },
    answer: {
      title: called(result.identity.name),
      lines: [fateOf(result.identity), ...(marks ? [say("rotorKey")] : [])],
      items: listed(result),
    },
  });
}

export const offerFigures = (): void => onClick("figures", () => runErrand(measure, scope()));
