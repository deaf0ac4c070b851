// Getting a team: by the PIN, by the key in a QR code's address, or by a hand-over code.

import { $ } from "../dom.js";
import { keep, recall } from "../kept.js";
import { fetchInLanguage, say } from "../words.js";
import { write } from "./speech.js";

// Spaces, dashes and the invisible marks that come along with pasted text.
const FILLERS = /[\s\p{Pd}\p{Cf}]/gu;

export class Joining {
  #socket;
  #redraw;
  #key = "";
  #isBusy = false;
  #isTakingOver = false;
  // Why the last try failed: the host's own text, or a key of ours.
  #refusal = {};
  #lastTeam = recall("team");

  constructor(socket, redraw) {
    [this.#socket, this.#redraw] = [socket, redraw];
    $("#pin").value = recall("pin") ?? "";
    $("#pin").oninput = () => keep("pin", $("#pin").value);
    $("#join").onsubmit = (event) => (event.preventDefault(), this.#submit());
    $("#take-over").onclick = (event) => (event.preventDefault(), this.#askForCode(true));
    $("#back").onclick = (event) => (event.preventDefault(), this.#askForCode(false));
    addEventListener("hashchange", () => this.#takeKey());
    this.#takeKey();
  }

  isOpen({ phase }) {
    return phase === "outside" || this.#isTakingOver;
  }

  draw(view) {
    const { team } = view;
    if (team && team.name !== this.#lastTeam) keep("team", (this.#lastTeam = team.name));
    if (view.phase === "outside") this.#isTakingOver = false;
    $("#join").hidden = !this.isOpen(view);
    $("#back").hidden = !team;
    $("#team-gone").hidden = Boolean(team) || !this.#lastTeam;
    write($("#team-gone"), !$("#team-gone").hidden && say("team_gone", { team: this.#lastTeam }));
    write($("#pin-label"), say(team ? "enter_code" : "enter_pin"));
    const { key, text } = this.#refusal;
    write($("#refusal"), key ? say(key) : text);
    $("#join button").setAttribute("aria-disabled", this.#isBusy);
  }

  /** The address's key waits here until the host has answered it. */
  async useKey() {
    const key = this.#key;
    if (!key || this.#isBusy || !this.#socket.isLive) return;
    if ((await this.#join(key)) && this.#key === key) this.#key = "";
  }

  // Out of the address, so that no reload or bookmark uses it again.
  #takeKey() {
    if (!location.hash) return;
    this.#key = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    this.useKey();
  }

  #askForCode(isAsked) {
    [this.#isTakingOver, this.#refusal] = [isAsked, {}];
    this.#redraw();
  }

  async #submit() {
    if (this.#isBusy) return;
    const pin = $("#pin").value.normalize("NFKC").replace(FILLERS, "");
    if (pin) await this.#join(pin);
    else this.#refusal = { key: "empty_pin" };
    this.#redraw();
    if (!$("#refusal").textContent) return;
    $("#pin").focus();
    $("#pin").select();
  }

  // Resolves to whether the host answered.
  async #join(pin) {
    [this.#isBusy, this.#refusal] = [true, {}];
    this.#redraw();
    try {
      const headers = { "Content-Type": "application/json" };
      const options = { method: "POST", headers, body: JSON.stringify({ pin }), signal: this.#socket.signal };
      const response = await fetchInLanguage("/api/play/join", options);
      if (response.ok) this.#putFormAway();
      else this.#refusal = { text: await response.text() };
      return true;
    } catch {
      this.#refusal = { key: "no_host" };
      return false;
    } finally {
      this.#isBusy = false;
      this.#redraw();
    }
  }

  #putFormAway() {
    this.#isTakingOver = false;
    keep("pin", ($("#pin").value = ""));
  }
}
