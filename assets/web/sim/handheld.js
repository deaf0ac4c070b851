// One handheld on the page: its OLED, track, buzzer and buttons.
import { $, h } from "../dom.js";
import { say } from "../words.js";

const LEDS = 41;
const PIXEL = [214, 240, 255, 255];
const TAP_MILLISECONDS = 60;
const GAMMA = 2.2;
let audio;

export class Handheld {
  #down = new Set();
  #keys = new Map();
  #tone;

  constructor(name, onEdge) {
    this.onEdge = onEdge;
    this.element = $("#handheld").content.firstElementChild.cloneNode(true);
    this.element.ariaLabel = this.#part(".name").textContent = name;
    this.#part(".ninth").ariaLabel = say("check_button");
    for (let space = 0; space < LEDS; space++) {
      this.#part(".track").append(h("span", { class: "led" }));
    }
    for (let button = 1; button <= 8; button++) {
      const key = h("button", { type: "button", class: "key", "data-button": button }, button);
      this.#part(button <= 4 ? ".left" : ".right").append(key);
    }
    this.element.querySelectorAll(".key").forEach((key) => this.#listen(key, Number(key.dataset.button)));
  }

  press(button, down) {
    if (this.#down.has(button) === down) return;
    down ? this.#down.add(button) : this.#down.delete(button);
    this.#keys.get(button).classList.toggle("down", down);
    this.onEdge(button, down);
  }

  releaseAll() {
    [...this.#down].forEach((button) => this.press(button, false));
  }

  show(snapshot, isAudible) {
    this.#showPixels(atob(snapshot.pixels), snapshot.brightness);
    this.#showLights(snapshot.lights, snapshot.bird);
    this.#speak(snapshot);
    this.sound(isAudible ? snapshot.hertz : 0);
    this.element.dataset.screen = snapshot.screen;
  }

  sound(hertz) {
    if (hertz && !this.#tone) {
      audio ??= new AudioContext();
      this.#tone = new OscillatorNode(audio, { type: "square" });
      this.#tone.connect(new GainNode(audio, { gain: 0.03 })).connect(audio.destination);
      this.#tone.start();
    }
    if (hertz) {
      this.#tone.frequency.value = hertz;
    } else {
      this.#tone?.stop();
      this.#tone = undefined;
    }
  }

  #part(selector) {
    return this.element.querySelector(selector);
  }

  #listen(key, button) {
    this.#keys.set(button, key);
    key.onpointerdown = (event) => {
      if (event.button !== 0) return;
      key.setPointerCapture(event.pointerId);
      this.press(button, true);
    };
    key.onpointerup = key.onpointercancel = () => this.press(button, false);
    key.oncontextmenu = (event) => event.preventDefault(); // a long touch is a hold
    key.onkeydown = key.onkeyup = (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      this.press(button, event.type === "keydown");
    };
    key.onclick = (event) => {
      if (event.detail !== 0 || event.pointerType) return; // a screen reader clicks with no pointer
      this.press(button, true);
      setTimeout(() => this.press(button, false), TAP_MILLISECONDS);
    };
  }

  #showPixels(bits, brightness) {
    const canvas = this.#part("canvas");
    const image = new ImageData(canvas.width, canvas.height);
    for (let pixel = 0; pixel < canvas.width * canvas.height; pixel++) {
      if (bits.charCodeAt(pixel >> 3) & (0x80 >> (pixel & 7))) image.data.set(PIXEL, 4 * pixel);
    }
    canvas.getContext("2d").putImageData(image, 0, 0);
    canvas.style.filter = `brightness(${brightness ** 0.25})`;
  }

  #showLights(colours, bird) {
    const track = this.#part(".track");
    track.ariaLabel = bird === null ? say("track_dark") : say("bird_on", { n: bird });
    colours.forEach((colour, space) => {
      const seen = colour.map((share) => Math.max(28, Math.round(255 * (share / 255) ** (1 / GAMMA))));
      const led = track.children[space];
      led.style.background = led.style.color = `rgb(${seen})`;
      led.classList.toggle("bright", Math.max(...colour) > 127);
    });
  }

  #speak({ text, labels, language }) {
    const status = this.#part("[role=status]");
    const sentences = text.map((part) => (/[.!?…:]$/.test(part) ? part : `${part}.`));
    const words = sentences.join(" ") || say("display_off");
    if (status.textContent !== words) status.textContent = words;
    status.lang = language;
    for (let button = 1; button <= 8; button++) {
      const key = this.#keys.get(button);
      key.dataset.label = labels[button] ?? "";
      key.ariaLabel = say(labels[button] ? "labelled_button" : "button", { n: button, label: labels[button] });
    }
  }
}
