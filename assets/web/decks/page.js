// Small helpers for the page. Users' text only ever becomes a text node.

const NOTICE_MS = 8000;
let noticeTimer;

export const $ = (id) => document.getElementById(id);
export const language = () => $("language").value;

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** `about` tells a screen reader which of many such buttons this is. */
export function button(text, about, action) {
  return make("button", { type: "button", ariaLabel: `${text} ${about}`, onclick: attempt(action) }, text);
}

export function pictures(card) {
  const answers = `Right: ${card.right.join(", ")}. Wrong: ${card.wrong.join(", ")}.`;
  const texts = card.pictures.length > 1 ? [card.text, answers] : [`${card.text} ${answers}`];
  return card.pictures.map((src, n) => make("img", { src, alt: texts[n], className: "oled" }));
}

export function notify(text, { failed = false, link = null } = {}) {
  $("notice").replaceChildren(text, link ?? "");
  $("notice").classList.toggle("failed", failed);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => $("notice").replaceChildren(), NOTICE_MS * (failed ? 3 : 1));
}

/** An event handler that shows its failure. */
export function attempt(action) {
  return async (event) => {
    try {
      await action(event);
    } catch (error) {
      notify(error.message, { failed: true });
    }
  };
}

export function afterTyping(action, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(attempt(action), milliseconds);
  };
}

/** Answers may overtake each other. Each call gives a test of whether it is still the last. */
export function turns() {
  let last = 0;
  return () => {
    const mine = ++last;
    return () => mine === last;
  };
}
