import { byId, element } from "./dom";
import { configure, follow, set, state } from "./store";
import { numeral, say } from "./words";

/** The first speeds, in generations a second. Each one after them doubles the generations in a frame. */
const rates = [1, 2, 4, 8, 15, 30, 60];

/** Returns a speed as generations a second, or else as the power of two that a frame steps. */
export function paceOf(speed: number): { rate: number } | { doublings: number } {
  const rate = rates[speed];
  return rate ? { rate } : { doublings: speed - rates.length + 1 };
}

/** The slider's stops. Those that the eye can follow take half of it. */
const stops = [...rates.keys(), ...[2, 5, 10, 15, 20, 30, 42].map((doublings) => doublings + rates.length - 1)];

function describe(speed: number): string {
  const pace = paceOf(speed);
  if ("rate" in pace) return say("perSecond", pace.rate);
  return say("perFrame", pace.doublings <= 10 ? numeral(2 ** pace.doublings) : `2^${pace.doublings}`);
}

export function offerSpeed(): void {
  const slider = byId("speed", HTMLInputElement);
  slider.max = String(stops.length - 1);
  slider.addEventListener("input", () => {
    set({ ownSpeed: true });
    configure({ speed: stops[slider.valueAsNumber] ?? 0 });
  });
  follow(["speed", "language"], () => {
    const { speed } = state;
    slider.valueAsNumber = stops.findIndex((stop) => stop >= speed);
    slider.ariaValueText = element("speed-value").textContent = describe(speed);
  });
}
