import { bird, colourOf, tiersOfSpaces } from "../birds.js";
import { $, fill, fillWhenChanged, h } from "../dom.js";
import { loadWords, reloadOnLanguageChange, say } from "../words.js";
import { CardParts, cardPart } from "./card.js";
import { follow, onFailure, playingTeams, projectCode, runningStage, secondsLeft, state } from "./live.js";
import { codeKeys, eachTeam, showUpdates } from "./parts.js";
import { DOUBLE_PRESS_MS } from "../presses.js";
import { NextStep } from "./step.js";

const MOST_NAMED_BIRDS = 6;
const CLICKER_KEYS = [" ", "ArrowRight", "PageDown"];
const TURNING_KEYS = ["ArrowLeft", "PageUp"];
const nextStep = new NextStep($("#stage"));
const cardParts = new CardParts(render);

function render() {
  const { room, projector } = state;
  const present = [...state.teams.values()].filter((team) => team.online && team.role === "team");
  const stage = projector.report ?? state.stage;
  const teams = stage ? (stage.ended ? stage.ranking : playingTeams()) : present;
  document.body.dataset.side = stage?.side ?? "green";
  document.body.dataset.crowd = teams.length > 40 ? "huge" : teams.length > 12 ? "large" : "small";
  $("#title").textContent = [stage?.title ?? "four-of-eight", stage?.card?.topic].filter(Boolean).join(" · ");
  $("#progress").textContent = stage?.card ? say("card_of", { n: stage.card.number, of: stage.cards }) : "";

  const part = stage?.card && cardParts.partOf(stage.card);
  if (!stage) fillWhenChanged($("#stage"), room.code, () => lobby(room.code));
  else if (part) fillWhenChanged($("#stage"), part, () => cardPart(part));
  else fillWhenChanged($("#stage"), { teams }, () => ranking(teams, projector.ratings));
  nextStep.update();

  showUpdates($("#sitting-out"), "needed", "sits_out");
  $("#join").hidden = !(projector.code && room.code.length);
  fillWhenChanged($("#join"), projector.code && room.code, () => projector.code && howToJoin(room.code));
  $("#teams").hidden = Boolean(stage && (stage.ended || !stage.card));
  eachTeam($("#teams"), stage?.ended ? [] : teams, (team) => h("li", {}, bird(team), h("span"), h("b")), updateChip);
  $("#race").hidden = !stage?.spaces;
  if (stage?.spaces) race(stage, teams);
  fit([$("#stage").shown, $("#join").shown, $("#sitting-out").textContent, teams.map((team) => team.name), innerWidth, innerHeight].join());
}

// Shrinks everything until a long card, a long word or a large class fits.
let fittedTo = null;
function fit(content) {
  if (content === fittedTo) return;
  fittedTo = content;
  const boxes = [$("#stage"), ...document.querySelectorAll(".answers li")];
  const spills = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  for (let scale = 1; scale > 0.15; scale *= 0.95) {
    document.documentElement.style.setProperty("--fit", scale);
    document.body.classList.toggle("tight", scale < 0.5);
    if (!boxes.some(spills)) return;
  }
}

const howToJoin = (code) => [h("p", {}, say("join_how")), h("p", { class: "code" }, codeKeys(code))];

function lobby(code) {
  const keys = (first) => h("div", {}, [0, 1, 2, 3].map((n) => h("kbd", {}, first + n)));
  return h(
    "div",
    { class: "lobby" },
    h("h1", {}, say(code.length ? "join_title" : "joining_closed")),
    code.length > 0 && howToJoin(code),
    h("div", { class: "handheld" }, keys(1), h("div", { class: "display" }, h("span", { class: "bird" })), keys(5)),
  );
}

function ranking(teams, ratings) {
  const ranked = [...teams].sort((a, b) => b.score - a.score);
  const row = (team) => {
    const notes = [ratings[team.tier], team.late?.length && say("late_cards", { count: team.late.length })];
    const place = 1 + ranked.findIndex((other) => other.score === team.score);
    return h(
      "li",
      { class: place === 1 && "first" },
      h("i", {}, place),
      bird(team),
      h("div", {}, h("span", { class: "name" }, team.name), h("small", {}, notes.filter(Boolean).join(" · "))),
      h("b", {}, team.score),
    );
  };
  // A row is about five times as wide as it is high.
  const rows = Math.ceil(ranked.length / Math.ceil(Math.sqrt(ranked.length / 5) || 1));
  return [h("h1", { class: "question" }, say("result")), h("ol", { class: "ranking", "--rows": rows }, ranked.map(row))];
}

function updateChip(chip, team) {
  const [, name, note] = chip.children;
  const { stage } = state;
  chip.className = !team.online ? "away" : stage && team.ready ? "ready" : "";
  name.textContent = team.name;
  note.textContent = !stage ? "" : team.ready ? "✓" : stage.paced ? "…" : `${team.done}/${stage.cards}`;
}

function race({ spaces, zones }, teams) {
  $("#race").style.setProperty("--spaces", spaces + 1);
  fillWhenChanged($("#track"), spaces, () =>
    tiersOfSpaces({ spaces, zones }).map((tier, space) =>
      h("li", { class: tier }, space === 0 ? say("start_space") : space % 5 ? "" : space),
    ),
  );
  // With few teams, each bird gets a row and a name. With many, birds on one space are stacked.
  const named = teams.length <= MOST_NAMED_BIRDS;
  const piles = Array.from({ length: spaces + 1 }, () => []);
  for (const team of teams) piles[team.score].push(team);
  const lanes = named ? teams.length : Math.max(...piles.map((pile) => pile.length));
  $("#birds").style.setProperty("--lanes", lanes);
  $("#birds").style.setProperty("--rows", named ? Math.max(teams.length, 1) : 4);
  const make = (team) => h("div", { "--team": colourOf(team) }, bird(team), h("span", { class: "name" }));
  eachTeam($("#birds"), teams, make, (runner, team, place) => {
    runner.style.setProperty("--space", team.score);
    runner.style.setProperty("--lane", named ? lanes - 1 - place : piles[team.score].indexOf(team));
    runner.className = team.score > spaces * 0.7 ? "far" : "";
    fill(runner.lastChild, named && `${team.name} · ${team.score}`);
  });
}

reloadOnLanguageChange();
await loadWords(["host", "projector"]);

setInterval(() => {
  const left = secondsLeft();
  $("#timer").hidden = left === null;
  if (left === null) return;
  $("#timer").textContent = Math.ceil(left);
  $("#timer").className = left <= 5 ? "urgent" : "";
  $("#timer").style.setProperty("--left", left / state.stage.timer);
}, 100);

// Some clickers repeat a held button as new presses, so a press needs a quiet moment before it.
let lastKeyAt = -Infinity;
addEventListener("keydown", ({ key, repeat, timeStamp, ctrlKey, metaKey, altKey }) => {
  const isCodeKey = key.toLowerCase() === "c";
  if (ctrlKey || metaKey || altKey) return;
  if (TURNING_KEYS.includes(key) && !repeat && state.room) cardParts.turn();
  if (!isCodeKey && !CLICKER_KEYS.includes(key)) return;
  const isRepeat = repeat || timeStamp - lastKeyAt < DOUBLE_PRESS_MS;
  lastKeyAt = timeStamp;
  if (isRepeat || !runningStage()) return;
  if (isCodeKey) projectCode(state.stage, !state.projector.code);
  else nextStep.press();
});
onFailure();
addEventListener("resize", () => state.room && render());
follow(render);
