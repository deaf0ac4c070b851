// Building pages from data. Strings become text nodes, so nobody's text is ever read as markup.

export const $ = (selector) => document.querySelector(selector);

// A property is an attribute, or else a handler (onclick) or a CSS variable (--name).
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

// Leaves the same text alone, or a screen reader would lose its place in it, or say it again.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
