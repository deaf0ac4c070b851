// The team's taps on their way to the host. Only a view shows a tap as done, so that a lost one
// never looks as if it had counted.

import { say } from "../words.js";
import { announce, nameOf } from "./speech.js";

export class Moves {
  /** The key of a word about the last tap, until the next. */
  hint = null;
  #socket;
  #view;
  #redraw;
  #underWay = new Set();
  // Sent just as the connection went. The next view tells whether they arrived.
  #doubtful = [];

  constructor(socket, view, redraw) {
    [this.#socket, this.#view, this.#redraw] = [socket, view, redraw];
  }

  get areUnderWay() {
    return this.#underWay.size > 0;
  }

  /** Whether a move with all of these fields is waiting for its answer. */
  isUnderWay(fields) {
    return [...this.#underWay].some((move) => Object.keys(fields).every((name) => move[name] === fields[name]));
  }

  async toggle(label) {
    const before = this.#answer(label);
    // While other taps are under way the view is behind, so the host decides.
    if (!before.can_toggle && !this.areUnderWay && this.#socket.isLive) return this.#giveHint("fifth_marker");
    const move = await this.#send({ type: before.out ? "lift" : "lay", label });
    if (!move || !this.#isOpen(move)) return;
    const answer = this.#answer(label);
    if (this.#isDone(move)) {
      const left = say("markers_left", { count: this.#view().card.markers_left });
      announce(say(answer.out ? "thrown_out" : "taken_back", { answer: nameOf(answer) }), left);
    } else if (!answer.can_toggle) this.#giveHint("fifth_marker");
  }

  check() {
    this.#send({ type: "check" });
  }

  goOn() {
    this.#send({ type: "go_on" });
  }

  clearHint() {
    this.hint = null;
  }

  reviewDoubtful() {
    const isMissing = (move) => this.#isOpen(move) && !this.#isDone(move);
    if (this.#doubtful.splice(0).some(isMissing)) this.#giveHint("tap_lost");
  }

  // Resolves to the move once the host has read it, and its view is in.
  async #send(fields) {
    if (!this.#socket.isLive) return this.#giveHint("tap_lost");
    const move = { ...fields, card: this.#view().card.number };
    this.hint = null;
    this.#underWay.add(move);
    this.#redraw();
    const hasArrived = await this.#socket.send(move);
    this.#underWay.delete(move);
    if (!hasArrived) this.#doubtful.push(move);
    this.#redraw();
    return hasArrived && move;
  }

  #giveHint(key) {
    this.hint = key;
    announce(say(key));
    this.#redraw();
  }

  #answer(label) {
    return this.#view().card.answers.find((answer) => answer.label === label);
  }

  // Whether the view still offers a move of this kind, on this card.
  #isOpen(move) {
    const { phase, card, can_go_on } = this.#view();
    return card?.number === move.card && (move.type === "go_on" ? can_go_on : phase === "answering");
  }

  // A check or a going on that is done is no longer open.
  #isDone({ type, label }) {
    return Boolean(label) && this.#answer(label).out === (type === "lay");
  }
}
