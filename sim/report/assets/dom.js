// Builds elements. Text only ever becomes a text node or an attribute's value, so no name can turn into markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/** @typedef {[attributes: Attributes, ...(Child | Child[])[]] | (Child | Child[])[]} Parts */
/**
 * @template Elements, Selector
 * @typedef {Elements[(Selector extends `${infer Tag}.${string}` ? Tag : Selector) & keyof Elements]} Selected
 */

/** @type {(create: (tag: string) => Element, selector: string, parts: any[]) => any} */
function built(create, selector, parts) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  if (classes.length > 0) element.setAttribute("class", classes.join(" "));
  for (const [name, value] of Object.entries(parts[0]?.constructor === Object ? parts.shift() : {})) {
    if (value === null || value === undefined || value === false) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of parts.flat()) if (child) element.append(child);
  return element;
}

/**
 * The selector is a tag with any classes, as `p.caption.muted`. Attributes, if there are any, come before the children.
 * @type {<S extends string>(selector: S, ...parts: Parts) => Selected<HTMLElementTagNameMap, S>}
 */
export const html = (selector, ...parts) => built((tag) => document.createElement(tag), selector, parts);

/** @type {<S extends string>(selector: S, ...parts: Parts) => Selected<SVGElementTagNameMap, S>} */
export const svg = (selector, ...parts) =>
  built((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, parts);

/**
 * @param {Child} content
 * @param {Attributes} attributes
 * @param {() => void} action
 */
export function button(content, attributes, action) {
  const element = html("button", { type: "button", ...attributes }, content);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {string} label
 * @param {string[]} options
 * @param {(index: number) => void} action
 * @returns {HTMLElement | false} False if there is nothing to choose.
 */
export function chooser(label, options, action, chosen = 0) {
  if (options.length < 2) return false;
  const select = html("select", { "aria-label": label });
  options.forEach((text, index) => select.append(html("option", { selected: index === chosen }, text)));
  select.addEventListener("change", () => action(select.selectedIndex));
  return html("label.chooser", html("span.muted", label), select);
}

/** @type {(made: HTMLElement | false, index: number) => void} Sets what `chooser` made, without its action. */
export function setChoice(made, index) {
  const select = made && made.querySelector("select");
  if (select) select.selectedIndex = index;
}

/** @param {Outcome | Fate} outcome */
export function outcomeChip(outcome) {
  return html(`span.chip.${outcome}`, outcome);
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(value: number, digits?: number) => string} */
export const decimal = (value, digits = 2) =>
  (Number(value.toFixed(digits)) + 0).toLocaleString("en-US", { maximumFractionDigits: digits });

/**
 * Keeps a number with its unit, and a position's numbers together, where a line breaks.
 * @param {string} text
 */
export const unbroken = (text) =>
  text.replaceAll(/\(-?[\d.]+, -?[\d.]+, -?[\d.]+\)|\d (?:m|s)\b/g, (part) => part.replaceAll(" ", "\u00a0"));

/** @type {(between: string, ...parts: (string | false | undefined)[]) => string} Joins those that are there. */
export const phrase = (between, ...parts) => parts.filter(Boolean).join(between);

/** @type {(t: number) => string} */
export const seconds = (t) => `${t.toFixed(2)} s`;

/**
 * The smallest of 1, 2, 5, 10, 20, ... and their tenths that is at least `least`.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least * (1 - 1e-9)) ?? 10);
}

/**
 * Round values from `low` to `high`, about `most` of them at most.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
export function roundTicks(low, high, most) {
  if (!(high > low)) return [low];
  const step = roundStep((high - low) / Math.max(1, most));
  const first = Math.ceil(low / step - 1e-9);
  return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * Calls `draw` once the element is laid out, and whenever its size changes.
 * @param {Element} element
 * @param {(width: number, height: number) => void} draw
 */
export function whenSized(element, draw, heightMatters = false) {
  let drawn = "";
  new ResizeObserver(() => {
    const { clientWidth, clientHeight } = element;
    const size = `${clientWidth} ${heightMatters && clientHeight}`;
    if (clientWidth === 0 || size === drawn) return;
    drawn = size;
    // A change of size inside this call would be reported as an error.
    requestAnimationFrame(() => draw(clientWidth, clientHeight));
  }).observe(element);
}

/** @type {(event: KeyboardEvent, actions: Record<string, () => void>, key?: string) => boolean} Whether one was taken. */
export function actOnKey(event, actions, key = event.key) {
  if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, key)) return false;
  event.preventDefault();
  actions[key]();
  return true;
}

/** Shows the `data-tip` of whatever is under the pointer. */
export function showTips() {
  const tip = html("div.tip", { hidden: true });
  document.body.append(tip);
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const text = event.target instanceof Element && event.target.closest("[data-tip]")?.getAttribute("data-tip");
    tip.hidden = !text;
    if (!text) return;
    tip.textContent = text;
    const above = event.clientY - tip.offsetHeight - 14;
    tip.style.left = `${clamp(event.clientX - tip.offsetWidth / 2, 4, innerWidth - tip.offsetWidth - 20)}px`;
    tip.style.top = `${above > 0 ? above : event.clientY + 20}px`;
  };
  document.addEventListener("pointermove", follow);
  document.addEventListener("pointerdown", follow);
  document.addEventListener("scroll", () => (tip.hidden = true), true);
}
