// The lesson's next step, for the teacher's button and the projector's clicker alike.

import { $ } from "../dom.js";
import { say } from "../words.js";
import { playingTeams, request, runningStage } from "./live.js";
import { disabledDuring, pause } from "./controls.js";

// A press this soon after the step has changed was meant for the one before.
export const REACTION_MS = 700;
const WARNING_MS = 10_000;

export class NextStep {
  #control;
  #stage = null;
  #changes = 0;
  #warningTimer;

  // The control is disabled while a press would not count.
  constructor(control) {
    this.#control = control;
  }

  // To be called as the page is drawn, so that a press acts on what was on show.
  update() {
    const [before, stage] = [this.#stage, runningStage()];
    this.#stage = stage;
    if (before?.number === stage?.number && before?.step === stage?.step) return;
    this.#warn(false);
    if (before) this.#changed();
  }

  // A click comes as the button is let go. It counts only if the step was the same on the way down.
  takeClicks() {
    const button = this.#control;
    let changesAtDown = null; // stays so for a screen reader, which only clicks
    button.onpointerdown = button.onkeydown = ({ repeat }) => {
      if (!repeat) changesAtDown = this.#isDisabled ? -1 : this.#changes;
    };
    button.onclick = () => {
      if ((changesAtDown ?? this.#changes) === this.#changes) this.press();
      changesAtDown = null;
    };
  }

  async press() {
    const stage = this.#stage;
    if (!stage || this.#isDisabled || !$("#lost").hidden) return;
    // The host reveals a card by itself once every team has checked it.
    const cutsTeamsOff = stage.closed < stage.opened && playingTeams().length > 0;
    if (cutsTeamsOff && !$("#warning").textContent) {
      this.#warn(true);
      this.#changed();
    } else {
      const sent = request("POST", `/api/lesson/advance?if_lesson=${stage.number}`, { step: stage.step });
      await disabledDuring(this.#control, sent);
    }
  }

  get #isDisabled() {
    return this.#control.ariaDisabled === "true";
  }

  #changed() {
    this.#changes++;
    disabledDuring(this.#control, pause(REACTION_MS));
  }

  #warn(isShown) {
    clearTimeout(this.#warningTimer);
    $("#warning").textContent = isShown ? say("still_answering") : "";
    if (isShown) this.#warningTimer = setTimeout(() => this.#warn(false), WARNING_MS);
  }
}
