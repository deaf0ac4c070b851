// How the teams stand, on the projector: their chips, the birds' race and the result.

import { bird, colourOf, tiersOfSpaces } from "../birds.js";
import { $, fill, fillWhenChanged, h } from "../dom.js";
import { language, say } from "../words.js";
import { eachTeam } from "./parts.js";

const MOST_NAMED_BIRDS = 6;

export function showChips(stage, teams) {
  // Beside the shown answers, a green tick would read as "got it right".
  const isAwaited = stage && !(stage.paced && stage.card?.revealed);
  const make = (team) => h("li", {}, bird(team), h("span"), h("b"));
  eachTeam($("#teams"), teams, make, (chip, team) => {
    const [, name, note] = chip.children;
    chip.className = !team.online ? "away" : isAwaited && team.ready ? "ready" : "";
    name.textContent = team.name;
    note.textContent = noteOn(team, isAwaited && stage);
  });
}

function noteOn(team, stage) {
  if (stage && team.ready) return "✓";
  if (team.kind === "paper") return "✎";
  return !stage ? "" : stage.paced ? "…" : `${team.done}/${stage.cards}`;
}

export function showRace({ spaces, zones }, teams) {
  $("#race").style.setProperty("--spaces", spaces + 1);
  fillWhenChanged($("#track"), [spaces, language], () =>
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

export function ranking(teams, ratings) {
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
