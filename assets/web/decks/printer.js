// Downloading a deck as the printed table game.

import { $ } from "../dom.js";
import { say } from "../words.js";
import { get, post, request, save } from "./api.js";

const POLL_MS = 300;
let opening = 0; // tells a job whether its dialog is still the open one

export function print(title, deck) {
  const mine = ++opening;
  $("#printer-title").textContent = say("print_title", { name: title });
  $("#printer-close").onclick = () => $("#printer").close();
  $("#printer-form").onsubmit = async (event) => {
    event.preventDefault();
    const isWanted = () => mine === opening && $("#printer").open;
    show(say("making_pdf"), { working: true });
    try {
      await makePdf(deck, isWanted);
      if (isWanted()) show(say("pdf_done"));
    } catch (error) {
      if (isWanted()) show(error.message, { failed: true });
    }
  };
  show("");
  $("#printer").showModal();
}

async function makePdf(deck, isWanted) {
  const choices = { paper: $("#paper").value, cards: $("#print-cards").value, parts: $("#parts").checked };
  const path = `print/${(await post("print", { ...deck, ...choices })).job}`;
  while (isWanted()) {
    const { done, total, ready } = await get(path);
    if (ready) return save(await request("GET", `${path}/pdf`));
    if (total && isWanted()) {
      $("#print-status").textContent = say("page_of", { n: done, of: total });
      Object.assign($("#progress"), { max: total, value: done });
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return request("DELETE", path);
}

function show(text, { working = false, failed = false } = {}) {
  $("#print-status").textContent = text;
  $("#print-status").className = failed ? "problem" : "";
  $("#progress").removeAttribute("value");
  $("#progress").hidden = !working;
  $("#make-pdf").disabled = working;
}
