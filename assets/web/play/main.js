// A team's phone. The host plays the game and sends views: this page draws them, and sends taps back.

import { $ } from "../dom.js";
import { colourOf } from "../birds.js";
import { DOUBLE_PRESS_MS } from "../presses.js";
import { LiveSocket } from "../socket.js";
import { loadWords, say } from "../words.js";
import { drawMoreBelow } from "./below.js";
import { drawCard } from "./card.js";
import { drawCountdown } from "./countdown.js";
import { listenToFingers } from "./fingers.js";
import { drawInterval } from "./interval.js";
import { Joining } from "./joining.js";
import { listenToKeys } from "./keys.js";
import { Moves } from "./moves.js";
import { announceResult, forgetAnnouncements, write } from "./speech.js";
import { drawTrack } from "./track.js";
import { drawTurn } from "./turn.js";

// Until the holes are open. Go on lies where Check was, and a third tap would skip the answers.
const REVEAL_MS = 1000;

let view = { phase: "connecting" };
let isLost = false;
// What was last drawn, to tell a new screen from an update of the same one.
let shown = { screen: null, phase: null };
let settling = null;

function draw() {
  const { phase, team, lesson, card } = view;
  const screen = joining.isOpen(view) ? "join" : card ? `card ${card.number} ${card.text}` : phase;
  const [isNewScreen, isNewPhase] = [screen !== shown.screen, phase !== shown.phase];
  shown = { screen, phase };
  if (isNewScreen || isNewPhase) settle();
  if (isNewScreen) scrollTo(0, 0);

  const isPlaying = screen !== "join";
  Object.assign(document.body.dataset, { phase, side: lesson?.side ?? "green" });
  document.body.style.setProperty("--team", team ? colourOf(team) : "var(--accent)");
  document.body.classList.toggle("lost", isLost);
  $("#card").hidden = $("#turn").hidden = !(isPlaying && card);
  $("#interval").hidden = !isPlaying || Boolean(card);
  $("#dock").hidden = !(isPlaying && lesson);
  $("#more").hidden = !(isPlaying && team);

  drawHeader();
  joining.draw(view);
  drawCountdown(view);
  if (lesson) drawTrack(view);
  if (isPlaying && card) {
    drawCard(view, moves, settling !== null);
    drawTurn(view, moves, settling !== null);
  } else if (isPlaying) drawInterval(view);
  drawMoreBelow();
  if (isNewScreen || isNewPhase) forgetAnnouncements();
  if (!isPlaying) return isNewScreen && $("#pin").focus();

  const needsFocus = !isNewScreen && isNewPhase && isFocusGone();
  if (isNewScreen) $(card ? "#question" : "#headline").focus({ preventScroll: true });
  if (needsFocus) $("#status").focus({ preventScroll: true });
  if (card && (isNewScreen || isNewPhase)) announceResult(view, needsFocus);
}

function drawHeader() {
  const { team, lesson, card } = view;
  $("#team").hidden = !team;
  write($("#team-name"), team?.name);
  write($("#progress"), card && say("card_of", { n: card.number, of: lesson.cards }));
  $("#lost").hidden = !isLost;
  write($("#lost"), isLost && say(socket.isResting ? "other_tabs" : "lost"));
}

// A finger that was already on its way must not land on what has only just appeared.
function settle() {
  moves.clearHint();
  clearTimeout(settling);
  settling = setTimeout(() => ((settling = null), draw()), view.can_go_on ? REVEAL_MS : DOUBLE_PRESS_MS);
}

const isFocusGone = () => document.activeElement === document.body || document.activeElement.closest("[hidden]");

async function show(next) {
  [view, isLost] = [next, false];
  await loadWords("phone", next.language);
  if (view !== next) return;
  draw();
  moves.reviewDoubtful();
  joining.useKey();
}

await loadWords("phone");
const socket = new LiveSocket({ path: () => "/api/play/live", onMessage: show, onLost: () => ((isLost = true), draw()) });
const moves = new Moves(socket, () => view, draw);
const joining = new Joining(socket, draw);
$("#check").onclick = () => moves.check();
$("#go-on").onclick = () => moves.goOn();
listenToKeys();
listenToFingers();
draw();
