// A handheld's buttons, pressed by pointers, by the keyboard and by screen readers.

const TAP_MILLISECONDS = 60;

export class Buttons {
  #keys = new Map();
  // Each finger or key that is down, and the button that it holds. A release names only its
  // holder, so it counts wherever the focus or the pointer has gone since.
  #holders = new Map();
  #onEdge;

  constructor(keys, onEdge) {
    this.#onEdge = onEdge;
    keys.forEach((key) => this.#listen(key, Number(key.dataset.button)));
  }

  key(button) {
    return this.#keys.get(button);
  }

  press(button, holder) {
    this.release(holder);
    if (!this.#isDown(button)) this.#edge(button, true);
    this.#holders.set(holder, button);
  }

  release(holder) {
    const button = this.#holders.get(holder);
    if (this.#holders.delete(holder) && !this.#isDown(button)) this.#edge(button, false);
  }

  releaseAll() {
    [...this.#holders.keys()].forEach((holder) => this.release(holder));
  }

  #isDown(button) {
    return [...this.#holders.values()].includes(button);
  }

  #edge(button, down) {
    this.key(button).classList.toggle("down", down);
    this.#onEdge(button, down);
  }

  #listen(key, button) {
    this.#keys.set(button, key);
    key.onpointerdown = (event) => {
      if (event.button !== 0) return;
      key.setPointerCapture(event.pointerId);
      this.press(button, event.pointerId);
    };
    key.onpointerup = key.onpointercancel = key.onlostpointercapture = (event) => this.release(event.pointerId);
    key.oncontextmenu = (event) => event.preventDefault(); // a long touch is a hold
    key.onkeydown = key.onkeyup = (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      if (event.type === "keyup") this.release(key);
      else if (!event.repeat) this.press(button, key);
    };
    key.onblur = () => this.release(key);
    key.onclick = (event) => {
      if (event.detail !== 0 || event.pointerType) return; // a screen reader clicks with no pointer
      this.press(button, event);
      setTimeout(() => this.release(event), TAP_MILLISECONDS);
    };
  }
}
