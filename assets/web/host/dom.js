// Building pages from data. Strings become text nodes, so nobody's text is ever read as markup.

export const $ = (selector) => document.querySelector(selector);

export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter((child) => child || child === 0));
}

// Rebuilds only when the data differs, which keeps focus, hover and animations as they are.
export function fillWhenChanged(element, data, build) {
  const shown = JSON.stringify(data);
  if (element.shown === shown) return;
  element.shown = shown;
  fill(element, build());
}

// One lasting child for each team, in the teams' order.
export function eachTeam(list, teams, make, update) {
  const before = list.bySeat ?? new Map();
  list.bySeat = new Map(teams.map((team) => [team.seat, before.get(team.seat) ?? make(team)]));
  for (const [seat, child] of before) if (!list.bySeat.has(seat)) child.remove();
  teams.forEach((team, place) => {
    const child = list.bySeat.get(team.seat);
    if (list.children[place] !== child) list.insertBefore(child, list.children[place] ?? null);
    update(child, team, place);
  });
}

// The golden angle keeps any run of seats far apart in hue.
export const colourOf = (team) => `hsl(${(team.seat * 137.5 + 60) % 360} 80% 66%)`;

export const bird = (team) => h("span", { class: "bird", "--team": colourOf(team) });

export const codeKeys = (groups) =>
  groups.map((group) => h("span", { class: "group" }, [...group].map((key) => h("kbd", {}, key))));
