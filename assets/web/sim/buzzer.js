// A handheld's buzzer. The game's own sound setting is its only switch.

let audio;

// A browser plays sound only once a press has asked for it.
export function allowSound() {
  audio ??= new AudioContext();
  audio.resume();
}

export class Buzzer {
  #tone;

  sound(hertz) {
    if (!hertz || !audio) {
      this.#tone?.stop();
      this.#tone = undefined;
      return;
    }
    if (!this.#tone) {
      this.#tone = new OscillatorNode(audio, { type: "square" });
      this.#tone.connect(new GainNode(audio, { gain: 0.03 })).connect(audio.destination);
      this.#tone.start();
    }
    this.#tone.frequency.value = hertz;
  }
}
