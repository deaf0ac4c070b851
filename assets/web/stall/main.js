// Starts the stall's page.

import { $ } from "../dom.js";
import { startLock } from "../lock.js";
import "../presses.js";
import { loadWords, offerLanguages, say } from "../words.js";
import { glance, watch } from "./api.js";
import { startClock } from "./clock.js";
import { startDays } from "./days.js";
import { startSign } from "./days_files.js";
import { startForm } from "./form.js";
import { startLogo } from "./logo.js";

await loadWords(["deck_page", "stall_page", "stall_days", "figures"]);

offerLanguages($("#page-language"));
watch((state) => {
  $("#cannot-save").hidden = !state.is_unsaved;
  $("#no-kiosk").hidden = state.is_kiosk;
  $("#which-kiosk").hidden = !(state.is_kiosk && state.name_in_room);
  $("#which-kiosk").textContent = say("which_kiosk", { name: state.name_in_room });
});
startClock();
startForm();
startLogo();
startSign();
startDays();
startLock(glance);
document.onvisibilitychange = () => document.hidden || glance();
glance();
