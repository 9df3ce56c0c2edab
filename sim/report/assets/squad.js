// Tells a squad's enemies apart: each has a colour, and a letter for where colours repeat or are not seen.
import { html } from "./dom.js";

/** @typedef {{ letter: string, style: string }} Badge */

/** Of page.css. They leave blue to the players. */
const SQUAD_COLOURS = ["red", "green", "purple", "olive", "violet", "slate"];

/** @type {(index: number) => string} A to Z, then AA, AB and so on. */
const lettersOf = (index) =>
  (index < 26 ? "" : lettersOf(Math.floor(index / 26) - 1)) + String.fromCodePoint(65 + (index % 26));

/** @type {(index: number) => Badge} */
export const badgeOf = (index) => ({
  letter: lettersOf(index),
  style: `--own:var(--${SQUAD_COLOURS[index % SQUAD_COLOURS.length]})`,
});

/** @param {{ badge: Badge | null }} actor */
export const badgeChip = ({ badge }) => badge && html("i.badge", { style: badge.style }, badge.letter);

/** @param {{ id: string, badge: Badge | null }} actor */
export const badgedName = ({ id, badge }) => (badge ? `${badge.letter} · ${id}` : id);
