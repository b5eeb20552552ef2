import type { App } from "./app";
import { byId, element, make } from "./dom";
import type { Bytes } from "./protocol";
import { isPhrase, say } from "./words";

/** The milliseconds from one chord of a run to the next, at least. Up to 8 generations a second none is missed. */
const shortestGap = 90;
const ringSeconds = 0.9;

/** Plays the births, with the notes that the core would write to a MIDI file. */
export class Sound {
  private readonly toggle = byId("sound", HTMLInputElement);
  private readonly scale = byId("scale", HTMLSelectElement);
  private audio: AudioContext | null = null;
  private restUntil = 0;

  constructor(private readonly app: App) {
    this.toggle.checked = false;
    this.toggle.addEventListener("change", () => {
      // A browser lets sound begin only from a gesture, such as this one.
      this.audio ??= new AudioContext();
      void (this.toggle.checked ? this.audio.resume() : this.audio.suspend());
      element("scale-field").hidden = !this.toggle.checked;
    });
    app.on("settings", () => this.listScales());
  }

  private listScales(): void {
    const chosen = Math.max(this.scale.selectedIndex, 0);
    const options = this.app.catalogue.scales.map((value) => {
      const phrase = `scale ${value}`;
      return make("option", { value }, isPhrase(phrase) ? say(phrase) : value);
    });
    this.scale.replaceChildren(...options);
    this.scale.selectedIndex = chosen;
  }

  /** Sounds the generation that is about to be stepped. A run skips chords, to spare the ear and the core. */
  async announce(running: boolean): Promise<void> {
    const start = performance.now();
    if (!this.toggle.checked || (running && start < this.restUntil)) return;
    const { data } = await this.app.core.ask("chord", { how: this.scale.value });
    // Listening takes a fifth of the time at most.
    this.restUntil = start + Math.max(shortestGap, 5 * (performance.now() - start));
    if (this.audio && this.toggle.checked) strike(this.audio, data);
  }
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
