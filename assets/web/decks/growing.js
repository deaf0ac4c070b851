// Fields for one line of text, which wrap it and grow, so that a long answer is seen whole.

export function fitHeight(field) {
  const borders = field.offsetHeight - field.clientHeight;
  field.style.height = "";
  if (field.scrollHeight) field.style.height = `${field.scrollHeight + borders}px`;
}

export const fitHeights = () => document.querySelectorAll(".growing").forEach(fitHeight);

export function start() {
  addEventListener("input", ({ target }) => target.matches(".growing") && fitHeight(target));
  addEventListener("beforeinput", (event) => event.inputType === "insertLineBreak" && event.target.matches(".growing") && event.preventDefault());
  addEventListener("resize", fitHeights);
}
