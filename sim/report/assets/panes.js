// Lays out one card for each preset.
import { button, html, whenSized } from "./dom.js";

/**
 * The cards stay in one row, so that the controls under it are near each. Where they do not all fit, the row scrolls,
 * and buttons over it name every preset.
 * @param {{ name: string, card: HTMLElement }[]} cards
 * @param {number} first The card that is in view at first.
 */
export function paneRow(cards, first = 0) {
  const row = html(
    "div.panes.in-a-row",
    cards.map(({ card }) => card),
  );
  /** @param {number} index */
  const reveal = (index) => row.scrollTo({ left: cards[index].card.offsetLeft });
  const buttons = cards.map(({ name }, index) => button(name, {}, () => reveal(index)));
  const tabs = html("div.pane-tabs.flow", { hidden: true }, buttons);
  const markShown = () =>
    cards.forEach(({ card }, index) => {
      const middle = card.offsetLeft + card.offsetWidth / 2 - row.scrollLeft;
      buttons[index].setAttribute("aria-pressed", String(middle > 0 && middle < row.clientWidth));
    });
  row.addEventListener("scroll", markShown);
  whenSized(row, () => {
    tabs.hidden = row.scrollWidth <= row.clientWidth;
    markShown();
  });
  requestAnimationFrame(() => reveal(first));
  return { element: html("div", tabs, row), reveal };
}
