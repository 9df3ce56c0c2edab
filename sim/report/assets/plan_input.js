// Moves a plan and reads positions from it, by pointer and by keyboard.
import { actOnKey, clamp } from "./dom.js";

/** @typedef {import("./plan_view.js").PlanView} SteeredView */

/** A press that moves farther than this is a drag. */
const CLICK_SLIP_PIXELS = 4;
const PAN_PIXELS = 40;
/** Less than a cell of a hide map. */
const FINE_PAN_PIXELS = 4;

/** @param {SteeredView} view */
export function steerByPointer(view) {
  const { picture, readout } = view;
  /** @type {Map<number, PointerEvent>} */
  const held = new Map();
  let slipped = 0;
  /** @type {(event: MouseEvent) => [number, number]} */
  const fromMiddle = ({ clientX, clientY }) => {
    const box = picture.getBoundingClientRect();
    return [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
  };
  /** @type {(a: MouseEvent, b: MouseEvent) => number} */
  const gap = (a, b) => Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
  picture.addEventListener("pointerdown", (event) => {
    held.set(event.pointerId, event);
    slipped = 0;
  });
  picture.addEventListener("pointerup", (event) => {
    const clicked = held.has(event.pointerId) && event.button === 0 && slipped <= CLICK_SLIP_PIXELS;
    if (!clicked) return;
    readout.leave();
    readout.pin(view.readingAt(...fromMiddle(event)));
  });
  for (const name of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
    picture.addEventListener(name, (event) => held.delete(event.pointerId));
  }
  picture.addEventListener("pointerleave", () => readout.leave());
  picture.addEventListener("pointermove", (event) => {
    const before = held.get(event.pointerId);
    if (!before) return readout.point(view.readingAt(...fromMiddle(event)), "click to pin");
    picture.setPointerCapture(event.pointerId);
    held.set(event.pointerId, event);
    slipped += gap(event, before);
    const other = [...held.values()].find((each) => each !== event);
    if (other) view.zoomBy(gap(event, other) / gap(before, other), ...fromMiddle(other));
    else view.panBy(before.clientX - event.clientX, before.clientY - event.clientY);
  });
  picture.addEventListener("dblclick", (event) => view.zoomBy(2, ...fromMiddle(event)));
  picture.addEventListener(
    "wheel",
    (event) => {
      // A bare wheel scrolls the page until the plan has been clicked.
      if (!event.ctrlKey && !view.element.contains(document.activeElement)) return;
      event.preventDefault();
      view.zoomBy(Math.exp(clamp(-event.deltaY, -100, 100) / 400), ...fromMiddle(event));
    },
    { passive: false },
  );
}

/**
 * A plan that was reached by keyboard shows a cross, and takes the arrows. After a click they still step the clock.
 * @param {SteeredView} view
 */
export function steerByKeyboard(view) {
  const { element, readout } = view;
  /** @param {boolean} aiming */
  const aim = (aiming) => {
    if (aiming === view.aiming) return;
    view.aiming = aiming;
    element.classList.toggle("aiming", aiming);
    readout.leave();
    view.draw();
  };
  element.addEventListener("focus", () => aim(element.matches(":focus-visible")));
  element.addEventListener("blur", () => aim(false));
  view.picture.addEventListener("pointerdown", () => aim(false));
  element.addEventListener("keydown", (event) => {
    const pixels = event.shiftKey ? FINE_PAN_PIXELS : PAN_PIXELS;
    const copyMiddle = () => {
      readout.pin(view.readingAt(0, 0));
      if (readout.pinned) void readout.copy();
    };
    const actions = {
      ArrowLeft: () => view.panBy(-pixels, 0),
      ArrowRight: () => view.panBy(pixels, 0),
      ArrowUp: () => view.panBy(0, -pixels),
      ArrowDown: () => view.panBy(0, pixels),
      "+": () => view.zoomBy(1.5),
      "=": () => view.zoomBy(1.5),
      "-": () => view.zoomBy(1 / 1.5),
      0: () => view.camera.goHome(),
      Enter: copyMiddle,
      Escape: () => readout.pin(null),
    };
    if (view.aiming && actOnKey(event, actions)) event.stopPropagation();
  });
}
