// A team's bird and its track, the same on the projector and on a phone. birds.css draws them.

import { h } from "./dom.js";

// The golden angle keeps any run of seats far apart in hue. Any darker, and a blue name is hard to read.
export const colourOf = (team) => `hsl(${(team.seat * 137.5 + 60) % 360} 85% 71%)`;

export const bird = (team) => h("span", { class: "bird", "--team": colourOf(team) });

// The tier of each space, from Start on. As a class, a tier sets the colour `--zone`.
export const tiersOfSpaces = ({ spaces, zones }) =>
  Array.from({ length: spaces + 1 }, (_, space) =>
    Object.keys(zones)
      .filter((tier) => zones[tier] <= space)
      .pop(),
  );
