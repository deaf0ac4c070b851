// Today, and one of the earlier days. Both follow the handheld by themselves.

import { confirm } from "../decks/confirm.js";
import { attempt, notify, pressed } from "../decks/page.js";
import { $, fill, fillWhenChanged, h } from "../dom.js";
import { turns } from "../turns.js";
import { language, say } from "../words.js";
import { get, glance, post, request, watch } from "./api.js";
import { localTime } from "./clock.js";
import { exportButtons } from "./days_files.js";
import { dayView } from "./days_view.js";

const nextTurn = turns();
let today, shown; // as the page shows them, which is what its buttons act on
let picked = ""; // empty for the newest of the closed days
let todayView, earlierView;

export function startDays() {
  [todayView, earlierView] = [dayView(), dayView()];
  const action = (id, key, act) => h("p", {}, h("button", { id, type: "button", onclick: pressed(act) }, say(key)));
  const pick = ({ target }) => {
    picked = target.value;
    return look();
  };
  fill(
    $("#days"),
    h(
      "section",
      { id: "today", class: "panel", hidden: "" },
      h("h2"),
      todayView.parts,
      action("new-day", "new_day", startNewDay),
    ),
    h(
      "section",
      { id: "earlier", class: "panel", hidden: "" },
      h("h2", {}, say("earlier_days")),
      h("div", { id: "all-days" }, exportButtons(say("export_all"), () => "all")),
      h("select", { id: "which-day", "aria-label": say("which_day"), onchange: attempt(pick) }),
      earlierView.parts,
      action("delete-day", "delete_day", deleteDay),
    ),
  );
  watch(look);
}

async function look() {
  const isLast = nextTurn();
  const days = await get(`days?show=${picked}`);
  if (!isLast()) return;
  ({ today, shown } = days);
  [$("#today").hidden, $("#earlier").hidden] = [false, !shown];
  fillWhenChanged($("#today h2"), dayName(today), () => say("today", { day: dayName(today) }));
  const isOld = Boolean(today.date) && today.date < localTime().slice(0, today.date.length);
  $("#old-day").hidden = !isOld;
  fillWhenChanged($("#old-day"), dayName(today), () => say("old_day", { day: dayName(today) }));
  todayView.show(today, say("date_comes"));
  if (!shown) return;
  const choice = $("#which-day");
  fillWhenChanged(choice, days.closed, () => days.closed.map((day) => h("option", { value: day.number }, dayLine(day))));
  if (choice.value !== String(shown.number)) choice.value = shown.number;
  earlierView.show(shown, say("date_unknown"));
}

function dayName({ number, date }) {
  if (!date) return say("day_number", { number });
  // With a time of day it is local. Without, it would be the evening before in America.
  const written = new Date(`${date}T12:00`).toLocaleDateString(language, { dateStyle: "medium" });
  return say("day_with_date", { number, date: written });
}

const dayLine = (day) => dayName(day) + (day.open ? ` · ${say("open_count", { count: day.open })}` : "");

async function startNewDay() {
  const { number, started, tables } = today;
  const isKept = started || tables.length;
  if (!(await confirm(say(isKept ? "new_day_sure" : "new_day_empty", { number }), ["new_day"]))) return;
  picked = "";
  await post(`days/${number}/close`, {});
  notify(say("day_begun", { number: number + 1 }));
}

async function deleteDay() {
  const { number, tickets } = shown;
  const count = tickets.filter(({ state }) => state === "open").length;
  const warning = count ? ` ${say("delete_day_open", { count })}` : "";
  if (!(await confirm(say("delete_day_sure", { number }) + warning, ["delete"]))) return;
  await request("DELETE", `days/${number}`).finally(glance);
  notify(say("day_is_deleted", { number }));
}
