// The paper teams' rows for one card of a lesson. It never learns which answers are right.

import { fill, fillWhenChanged, h } from "../dom.js";
import { say } from "../words.js";
import { keep, recall } from "../kept.js";
import { eachTeam } from "./parts.js";
import { MARKERS, draftAt, fetchEntries, save, setDraft } from "./paper_entries.js";
import { paperRow, updatePaperRow } from "./paper_row.js";

// A teacher who pressed a key this recently is working through a pile of papers.
const BUSY_MS = 5000;

export class PaperSheet {
  #root;
  #frame;
  #wanted = null;
  #entries = null;
  // The lesson, the card on show, and how many cards were open when it was last drawn.
  #view;
  #busyUntil = 0;
  // The teacher has clicked elsewhere, or gone to another window, since the last letter.
  #isLeft = false;
  #picker = h("select", { onchange: () => this.#turnTo(Number(this.#picker.value)) });
  #note = h("p", { role: "status" });
  #rows = h("ul", { "data-keypad": "" });
  #legend = h("div", { class: "hint legend" });

  // `frame` holds `root`, and is hidden while there is nothing to enter.
  constructor(root, frame) {
    [this.#root, this.#frame] = [root, frame];
    this.#view = recall(root.id) ?? {};
    root.classList.add("sheet");
    fill(root, h("div", { class: "bar" }, this.#picker, this.#note), this.#rows, this.#legend);
    addEventListener("click", (event) => (this.#isLeft = !event.composedPath().includes(root)));
    addEventListener("blur", () => (this.#isLeft = true));
    addEventListener("paper-saved", ({ detail }) => this.#noteSaved(detail));
    for (const event of ["focus", "reconnected"]) addEventListener(event, () => this.load(this.#wanted));
  }

  // `lesson` is { number, isRunning }, or null for none.
  async load(lesson) {
    const isFirst = this.#wanted?.number !== lesson?.number;
    this.#wanted = lesson;
    if (isFirst) [this.#entries, this.#frame.hidden] = [null, true];
    const entries = lesson && (await fetchEntries(lesson.number));
    if (this.#wanted?.number !== lesson?.number) return;
    this.#entries = entries?.teams.length && entries.cards.length ? entries : null;
    this.#frame.hidden = !this.#entries;
    if (!this.#entries) return;
    this.#followLesson();
    // A whole draft is one that the host was away for, or that a reload cut short.
    for (const { number } of entries.cards) this.#places(number).forEach(save);
  }

  get hasDrafts() {
    return Boolean(this.#entries?.cards.some(({ number }) => this.#hasDraft(number)));
  }

  // Passes a letter that was typed elsewhere on the page to the first row that lacks its entry.
  type(key) {
    const first = this.#entries && this.#rows.querySelector("li:not([data-state=saved]) button");
    first?.focus();
    first?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  }

  // A new card comes up by itself, but not under the hand of a teacher who is still entering the old one.
  #followLesson() {
    const { number: lesson, isRunning } = this.#wanted;
    const { cards, teams } = this.#entries;
    let { card } = this.#view;
    if (this.#view.lesson !== lesson || card > cards.length) {
      card = cards.find(({ number }) => this.#hasDraft(number))?.number ?? (isRunning ? cards.length : 1);
    } else if (cards.length > this.#view.opened) {
      const isBusy = performance.now() < this.#busyUntil && teams.some((team) => !team.out[card - 1]);
      if (this.#isLeft || !(isBusy || this.#hasDraft(card))) card = cards.length;
    }
    this.#view = { lesson, opened: cards.length };
    this.#turnTo(card);
  }

  #turnTo(card) {
    const isTurned = this.#rows.card !== card;
    keep(this.#root.id, Object.assign(this.#view, { card }));
    this.#draw();
    this.#rows.card = card;
    if (isTurned && this.#rows.contains(document.activeElement)) this.#focusFirstRow();
  }

  #focusFirstRow() {
    this.#rows.querySelector("button").focus({ preventScroll: true });
  }

  #place = (seat, card = this.#view.card) => ({ lesson: this.#view.lesson, card, seat });
  #places = (card) => this.#entries.teams.map(({ seat }) => ({ lesson: this.#wanted.number, card, seat }));
  #hasDraft = (card) => this.#places(card).some((place) => draftAt(place) !== undefined);
  #team = (seat) => this.#entries?.teams.find((team) => team.seat === seat);

  #enter(seat, letters) {
    const place = this.#place(seat);
    const isAsSaved = letters === this.#team(seat).out[place.card - 1];
    // Even then a whole entry is sent, since another may be on its way.
    setDraft(place, isAsSaved && letters.length < MARKERS ? undefined : letters);
    this.#busyUntil = performance.now() + BUSY_MS;
    this.#isLeft = false;
    save(place);
    this.#draw();
  }

  #noteSaved({ lesson, card, seat, out }) {
    if (lesson !== this.#view.lesson || !this.#team(seat)) return;
    this.#team(seat).out[card - 1] = out;
    this.#draw();
  }

  #draw() {
    const { cards, teams } = this.#entries;
    const { number, text, answers } = cards[this.#view.card - 1];
    const isCurrent = this.#wanted.isRunning && number === cards.length;
    const unsaved = cards.map((card) => card.number).filter((other) => other !== number && this.#hasDraft(other));
    this.#picker.setAttribute("aria-label", say("card_to_enter"));
    fillWhenChanged(this.#picker, cards.length, () => cards.map(({ number: n }) => h("option", { value: n }, say("card", { n }))));
    if (this.#picker.value !== String(number)) this.#picker.value = number;
    if (this.#wanted.isRunning && !isCurrent) this.#pointTo(cards.length, "class_is_on");
    else this.#pointTo(unsaved[0], "unsaved_on");
    eachTeam(
      this.#rows,
      teams,
      ({ seat }) => paperRow((letters) => this.#enter(seat, letters)),
      (row, { seat, name, out }) => updatePaperRow(row, { name, answers, saved: out[number - 1], draft: draftAt(this.#place(seat)) }),
    );
    // The current card is beside the sheet already.
    fillWhenChanged(this.#legend, [isCurrent, text, answers], () => !isCurrent && [
      h("p", {}, text),
      h("ul", {}, answers.map((answer) => h("li", {}, h("b", {}, answer.label), answer.text))),
    ]);
  }

  // The note has one height, whatever it says, so that the rows never move under a finger.
  #pointTo(n, why) {
    const go = () => (this.#turnTo(n), this.#focusFirstRow());
    fillWhenChanged(this.#note, [n, why], () =>
      n ? h("button", { class: "notice", onclick: go }, say(why, { n })) : h("span", { class: "hint" }, say("paper_how")),
    );
  }
}
