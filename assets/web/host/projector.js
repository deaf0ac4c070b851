import { $, fillWhenChanged } from "../dom.js";
import { language, loadWords, reloadOnLanguageChange, say } from "../words.js";
import { CardParts, cardPart } from "./card.js";
import { listenToClicker } from "./clicker.js";
import { PROJECTOR_LOGIN, follow, onFailure, playingTeams, secondsLeft, state } from "./live.js";
import { howToJoin, invitationOf, lobby, paperLobby } from "./lobby.js";
import { showUpdates } from "./parts.js";
import { ranking, showChips, showRace } from "./standings.js";
import { NextStep } from "./step.js";

const WORDS = ["host", "projector"];
const nextStep = new NextStep($("#stage"));
const cardParts = new CardParts(render);

async function render() {
  if (!state.room) return;
  await loadWords(WORDS, state.projector.language);
  const { room, projector } = state;
  const present = [...state.teams.values()].filter((team) => team.online && team.role === "team");
  const stage = projector.report ?? state.stage;
  const teams = stage ? (stage.ended ? stage.ranking : playingTeams()) : present;
  document.body.dataset.side = stage?.side ?? "green";
  document.body.dataset.crowd = teams.length > 40 ? "huge" : teams.length > 12 ? "large" : "small";
  $("#class").textContent = (stage ?? room).class;
  $("#title").textContent = [stage?.title ?? "four-of-eight", stage?.card?.topic].filter(Boolean).join(" · ");
  $("#progress").textContent = stage?.card ? say("card_of", { n: stage.card.number, of: stage.cards }) : "";

  const invitation = invitationOf(room);
  const part = stage?.card && cardParts.partOf(stage.card);
  const onPaper = teams.some((team) => team.kind === "paper");
  const isPaperAlone = onPaper && teams.every((team) => team.kind === "paper") && !invitation?.network.open;
  if (!stage) show("#stage", { invitation, isPaperAlone }, () => (isPaperAlone ? paperLobby() : lobby(invitation)));
  else if (part) show("#stage", { part, onPaper }, () => cardPart(part, onPaper));
  else show("#stage", { teams }, () => ranking(teams, projector.ratings));
  nextStep.update();

  const strip = projector.code && invitation;
  $("#join").hidden = !strip;
  show("#join", strip, () => strip && howToJoin(strip));
  showUpdates($("#sitting-out"), "needed", "sits_out");
  $("#teams").hidden = Boolean(stage && (stage.ended || !stage.card));
  showChips(stage, stage?.ended ? [] : teams);
  $("#race").hidden = !stage?.spaces;
  if (stage?.spaces) showRace(stage, teams);
  fit([$("#stage").shown, $("#join").shown, $("#sitting-out").textContent, teams.map((team) => team.name), innerWidth, innerHeight].join());
}

const show = (selector, data, build) => fillWhenChanged($(selector), [data, language], build);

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

reloadOnLanguageChange();
await loadWords(WORDS);

setInterval(() => {
  const left = secondsLeft();
  $("#timer").hidden = left === null;
  if (left === null) return;
  $("#timer").textContent = Math.ceil(left);
  $("#timer").className = left <= 5 ? "urgent" : "";
  $("#timer").style.setProperty("--left", left / state.stage.timer);
}, 100);

listenToClicker(nextStep, cardParts);
onFailure();
addEventListener("resize", render);
history.replaceState(null, "", location.pathname); // the class must not read a code in the address
follow(render, PROJECTOR_LOGIN);
