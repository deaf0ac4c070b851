import { $, fill, fillWhenChanged, h } from "../dom.js";
import { loadWords, offerLanguages, reloadOnLanguageChange, say } from "../words.js";
import { showError, showTroubles } from "./alarms.js";
import { TEACHER_LOGIN, follow, onFailure, playingTeams, request, runningStage, secondsLeft, state } from "./live.js";
import { lengthOf, showUpdates } from "./parts.js";
import { ifSure, once } from "./controls.js";
import { showDays } from "./days.js";
import { showJoining } from "./joining.js";
import { showOnBoard } from "./on_board.js";
import { showPaper } from "./paper.js";
import { project, refreshReports } from "./report.js";
import { prepareSetup, showSetup } from "./setup.js";
import { NextStep } from "./step.js";
import { showTeams } from "./teams.js";

const nextStep = new NextStep($("#advance"));

// Handlers are given here, with what is drawn, so that a press acts on what was on show.
function render() {
  const { room, projector } = state;
  const running = runningStage();
  const finished = running ? null : (projector.report ?? state.stage);
  $("main").hidden = false;
  showSetup(!running);
  $("#running").hidden = !running;
  $("#finished").hidden = !finished;
  $("#show-result").onclick = once(() => project(finished.number, 0));
  showTroubles(room.troubles);
  if (running) renderLesson(running);
  nextStep.update();
  showPaper();
  showJoining();
  showOnBoard();
  showTeams();
  showUpdates($("#update-advised"), "advised", "update_advised");
  showUpdates($("#update-needed"), "needed", "update_needed");
  renderBoard(state.board, state.days);
  showDays();
  refreshReports();
}

function renderLesson(stage) {
  const open = stage.closed < stage.opened;
  const card = open ? stage.closed + 1 : stage.closed;
  const teams = playingTeams();
  fill(
    $("#heading"),
    h("span", { class: `side ${stage.side}` }, [stage.class, stage.title].filter(Boolean).join(" · ")),
    say("card_of", { n: stage.card?.number ?? card, of: stage.cards }),
  );
  fillWhenChanged($("#card"), stage.card, () => stage.card && cardSummary(stage.card));
  $("#kept-by").hidden = !(stage.card?.revealed && stage.card.answered);
  $("#fact").textContent = stage.card?.fact ?? "";
  const ready = teams.filter((team) => team.ready).length;
  $("#ready").textContent = say("ready_of", { n: ready, of: teams.length });
  const next = stage.opened < stage.cards ? "next_card" : "show_result";
  const show = stage.paced ? "show_answers" : "show_answers_of";
  $("#advance").textContent = say(open ? show : next, { n: card });
  $("#finish").onclick = ifSure(say("finish_sure"), () => request("POST", `/api/lesson/finish?if_lesson=${stage.number}`));
}

function cardSummary(card) {
  const answer = ({ label, text, right, kept }) =>
    h(
      "li",
      { class: card.revealed && (right ? "right" : "wrong") },
      label && h("b", { class: "quiet" }, label),
      h("span", {}, text),
      card.revealed && h("small", {}, say("progress", { n: kept, of: card.answered })),
    );
  return [h("p", { class: "question" }, card.text), h("ul", { class: `answers ${lengthOf(card.answers)}` }, card.answers.map(answer))];
}

function renderBoard(board, { today, played }) {
  const hasGames = played[0]?.number === today;
  $("#board").hidden = !board.length && !hasGames;
  $("#ties").textContent = say(board.length ? "ties" : "none_signed");
  fillWhenChanged($("#tables"), board, () => board.map(scoreTable));
  const shown = hasGames ? `if_today=${today}` : `if_score=${encodeURIComponent(board[0]?.entries[0].key)}`;
  $("#new-day").onclick = ifSure(say("new_day_sure"), () => request("DELETE", `/api/scores?${shown}`));
}

// Striking asks first, since a new score can move the rows under the pointer.
function scoreTable({ deck, side, cards, entries }) {
  const row = ({ key, initials, points }) => {
    const strike = ifSure(say("strike_sure", { initials, points }), () => request("POST", "/api/scores/strike", { key }));
    const cells = [initials, points, h("button", { class: "plain", onclick: strike }, say("strike"))];
    return h("tr", {}, cells.map((cell) => h("td", {}, cell)));
  };
  const caption = `${deck} · ${say(side)} · ${say("card_count", { count: cards })}`;
  return h("table", {}, h("caption", { class: `side ${side}` }, caption), entries.map(row));
}

// The handheld's QR code may be scanned while logged in. Its key is used up, as the history keeps it.
function clearAddress() {
  const password = location.hash.slice(1);
  history.replaceState(null, "", "/");
  if (password) fetch(TEACHER_LOGIN, { method: "POST", body: JSON.stringify({ password }), keepalive: true }).catch(() => {});
}
clearAddress();
addEventListener("hashchange", clearAddress);
reloadOnLanguageChange();
await loadWords(["host", "figures"]);

onFailure(showError);
addEventListener("click", ({ target }) => target.closest("button, #error") && showError(""), { capture: true });
addEventListener("input", () => showError(""));
addEventListener("keydown", ({ key }) => key === "Escape" && showError(""));

nextStep.takeClicks();
$("#put-away").onclick = once(() => request("DELETE", "/api/lesson"));
$("#log-out").onclick = once(() => request("DELETE", "/api/login").then(() => location.reload()));
offerLanguages($("#language"));

setInterval(() => {
  const left = secondsLeft();
  $("#left").textContent = left === null ? "" : say("seconds", { count: Math.ceil(left) });
}, 200);
follow(render);
prepareSetup();
