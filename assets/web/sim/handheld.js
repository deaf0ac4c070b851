// One handheld on the page: its OLED, track, buzzer and buttons.
import { $, h, setText } from "../dom.js";
import { say } from "../words.js";
import { Buttons } from "./buttons.js";
import { Buzzer } from "./buzzer.js";

const LEDS = 41;
const PIXEL = [214, 240, 255, 255];
const GAMMA = 2.2;
// For the screens that go dark, and so cannot say it themselves.
const HINTS = { off: "switched_off", sleep: "asleep" };

export class Handheld {
  buzzer = new Buzzer();
  #snapshot;

  constructor(onEdge) {
    this.element = $("#handheld").content.firstElementChild.cloneNode(true);
    for (let space = 0; space < LEDS; space++) {
      this.#part(".track").append(h("span", { class: "led" }));
    }
    for (let button = 1; button <= 8; button++) {
      const key = h("button", { type: "button", class: "key", "data-button": button }, button);
      this.#part(button <= 4 ? ".left" : ".right").append(key);
    }
    this.buttons = new Buttons(this.element.querySelectorAll(".key"), onEdge);
  }

  get language() {
    return this.#snapshot?.language;
  }

  get isEasy() {
    return Boolean(this.#snapshot?.easy);
  }

  show(snapshot) {
    this.#snapshot = snapshot;
    this.#showPixels(atob(snapshot.pixels), snapshot.brightness);
    this.#showLights(snapshot.lights);
    this.showWords();
    this.buzzer.sound(snapshot.hertz);
    this.element.dataset.screen = snapshot.screen;
    this.element.classList.toggle("roomy", snapshot.roomy);
  }

  showWords() {
    if (!this.#snapshot) return;
    const { handheld, of, screen, text, labels, language, bird, link } = this.#snapshot;
    const name = of > 1 ? say("handheld", { n: handheld + 1 }) : "four-of-eight";
    this.element.ariaLabel = this.#part(".name").textContent = name;
    this.#part(".track").ariaLabel = bird === null ? say("track_dark") : say("bird_on", { n: bird });
    const hint = screen in HINTS ? [say(HINTS[screen])] : [];
    this.#part(".hint").textContent = hint.join("");
    Object.assign(this.#part(".link"), { href: link, hidden: !link, textContent: say("open_code") });
    this.#speak([...text, ...hint], language);
    for (let button = 1; button <= 8; button++) {
      const key = this.buttons.key(button);
      key.dataset.label = labels[button] ?? "";
      key.ariaLabel = say(labels[button] ? "labelled_button" : "button", { n: button, label: labels[button] });
    }
    this.#part(".ninth").ariaLabel = say(this.isEasy ? "next_button" : "check_button");
  }

  #part(selector) {
    return this.element.querySelector(selector);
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

  #showLights(colours) {
    const track = this.#part(".track");
    colours.forEach((colour, space) => {
      const seen = colour.map((share) => Math.max(28, Math.round(255 * (share / 255) ** (1 / GAMMA))));
      const led = track.children[space];
      led.style.background = led.style.color = `rgb(${seen})`;
      led.classList.toggle("bright", Math.max(...colour) > 127);
    });
  }

  #speak(parts, language) {
    const status = this.#part("[role=status]");
    const words = parts.map((part) => (/[.!?…:]$/.test(part) ? part : `${part}.`)).join(" ");
    setText(status, words);
    status.lang = language;
  }
}
