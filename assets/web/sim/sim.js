// Shows what the firmware sends, and sends it the buttons' edges. No game logic runs here.
import { $, fill, h } from "../dom.js";
import { loadWords, say, sayInParts } from "../words.js";
import { Handheld } from "./handheld.js";

const handhelds = [];
let chosen = 0;
let socket;

function choose(number) {
  chosen = number;
  handhelds.forEach((handheld, other) => handheld.element.classList.toggle("chosen", other === number));
}

function send(handheld, button, down) {
  if (down) choose(handheld);
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ handheld, button, down }));
}

function show(snapshot) {
  if (handhelds.length !== snapshot.of) {
    handhelds.length = 0;
    for (let number = 0; number < snapshot.of; number++) {
      const name = snapshot.of > 1 ? say("handheld", { n: number + 1 }) : "four-of-eight";
      handhelds.push(new Handheld(name, (button, down) => send(number, button, down)));
    }
    fill($("#handhelds"), handhelds.map((handheld) => handheld.element));
    $("#handhelds").classList.toggle("several", snapshot.of > 1);
    choose(0);
  }
  handhelds[snapshot.handheld].show(snapshot, $("#sound").checked);
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/wire`);
  socket.onopen = () => ($("#offline").hidden = true);
  socket.onmessage = (message) => show(JSON.parse(message.data));
  socket.onclose = () => {
    $("#offline").hidden = false;
    handhelds.forEach((handheld) => handheld.sound(0));
    setTimeout(connect, 1000);
  };
}

// By the key's position, so that it works on keyboards whose digits need Shift.
const buttonOf = (event) => Number(/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1]);

addEventListener("keydown", (event) => {
  if (!buttonOf(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) handhelds[chosen]?.press(buttonOf(event), true);
});
addEventListener("keyup", (event) => handhelds.forEach((handheld) => handheld.press(buttonOf(event), false)));
addEventListener("blur", () => handhelds.forEach((handheld) => handheld.releaseAll()));

window.name = "handheld"; // so that the deck page's link comes back to this tab
await loadWords("sim");
const [wrong, hold] = [h("strong", {}, say("help_wrong")), h("strong", {}, say("help_hold"))];
const [first, last, check] = [1, 8, 9].map((key) => h("kbd", {}, key));
fill($(".help"), sayInParts("help", { wrong, hold, first, last, check }));
connect();
