// Moving along the run, and with it.

import { followed } from "./aim";
import { byId, element, onClick } from "./dom";
import { oneAtATime } from "./requests";
import { goTo } from "./runner";
import { follow, set, state } from "./store";
import { numeral, say } from "./words";

/** A longer run has only so many stops. */
const mostStops = 1_000_000n;

function span(): { first: bigint; length: bigint; stops: bigint } {
  const [first = 0n, last = 0n] = state.frame?.status.span.map(BigInt) ?? [];
  return { first, length: last - first, stops: last - first < mostStops ? last - first : mostStops };
}

export function offerTimeline(): void {
  const slider = byId("timeline", HTMLInputElement);
  /** Where a drag has come to while the core is on its way, and whether the core has seen that drag. */
  let wanted: bigint | null = null;
  let scrubbing = false;

  function show(): void {
    const [{ first, length, stops }, generation] = [span(), state.frame?.status.generation ?? "0"];
    slider.disabled = length === 0n;
    slider.ariaValueText = `${say("generation")} ${numeral(generation)}`;
    if (wanted !== null || length === 0n) return;
    slider.max = String(stops);
    slider.value = String(((BigInt(generation) - first) * stops) / length);
  }

  const scrub = oneAtATime(async () => {
    const [target, goesOn] = [wanted, scrubbing];
    scrubbing = true;
    if (target !== null) await goTo(target, goesOn);
    if (wanted === target) wanted = null;
    show();
  });
  slider.addEventListener("input", () => {
    const { first, length, stops } = span();
    wanted = first + (BigInt(slider.value) * length) / stops;
    set({ run: null });
    void scrub();
  });
  for (const type of ["pointerdown", "focus"])
    slider.addEventListener(type, () => {
      scrubbing = false;
    });
  follow(["edition"], () => {
    scrubbing &&= wanted !== null;
  });
  follow(["frame", "language"], show);

  onClick("follow", () =>
    set({ following: !state.following, aim: (!state.following && followed(state)) || state.aim }),
  );
  follow(["following"], () => element("follow").setAttribute("aria-pressed", String(state.following)));
}
