import { byId, element, make } from "./dom";
import type { Bytes } from "./protocol";
import { core } from "./requests";
import { follow, set, state } from "./store";
import { sayOr } from "./words";

/** The milliseconds from one chord of a run to the next, at least. Up to 8 generations a second none is missed. */
const shortestGap = 90;
const ringSeconds = 0.9;

let audio: AudioContext | null = null;
let restUntil = 0;

/** Offers to play the births, with the notes that the core would write to a MIDI file. */
export function offerSound(): void {
  const [toggle, scale] = [byId("sound", HTMLInputElement), byId("scale", HTMLSelectElement)];
  toggle.addEventListener("change", () => {
    // A browser lets sound begin only from a gesture, such as this one.
    audio ??= new AudioContext();
    void (toggle.checked ? audio.resume() : audio.suspend());
    set({ sound: toggle.checked });
  });
  scale.addEventListener("change", () => set({ scale: scale.selectedIndex }));
  follow(["sound", "scale", "catalogue", "language"], () => {
    toggle.checked = state.sound;
    element("scale-field").hidden = !state.sound;
    scale.replaceChildren(
      ...state.catalogue.scales.map((value) => make("option", { value }, sayOr(`scale ${value}`, value))),
    );
    scale.selectedIndex = state.scale;
  });
}

/** Sounds the generation that is about to be stepped. A run skips chords, to spare the ear and the core. */
export async function announce(running: boolean): Promise<void> {
  const start = performance.now();
  if (!state.sound || (running && start < restUntil)) return;
  const { data } = await core.ask("chord", { how: state.catalogue.scales[state.scale] ?? "" });
  // Listening takes a fifth of the time at most.
  restUntil = start + Math.max(shortestGap, 5 * (performance.now() - start));
  if (audio && state.sound) strike(audio, data);
}

/** Strikes notes, each a MIDI pitch and velocity, as soft bells. Ten ringing chords together stay under full scale. */
function strike(audio: AudioContext, notes: Bytes): void {
  const now = audio.currentTime;
  for (let i = 0; i < notes.length; i += 2) {
    const [pitch = 0, velocity = 0] = notes.subarray(i);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** ((pitch - 69) / 12) });
    const swell = new GainNode(audio, { gain: 0 });
    swell.gain.setValueAtTime(0, now);
    swell.gain.linearRampToValueAtTime(velocity / 1000, now + 0.01);
    swell.gain.exponentialRampToValueAtTime(0.0001, now + ringSeconds);
    tone.connect(swell).connect(audio.destination);
    tone.start(now);
    tone.stop(now + ringSeconds);
  }
}
