// Tells the position under the pointer as a scenario needs it, and lets it be pinned and copied.
import { button, html, svg } from "./dom.js";

/** @typedef {{ at: Point, note?: string }} Reading */

export class Readout {
  /** @param {import("./plan_view.js").PlanView} view */
  constructor(view) {
    this.view = view;
    /** @type {Reading | null} */
    this.pinned = null;
    this.pointed = html("div.pointed", { hidden: true });
    this.pinnedText = html("code");
    this.copyButton = button("Copy", {}, () => this.copy());
    this.pinnedPart = html(
      "div.pinned",
      { role: "status", hidden: true },
      this.pinnedText,
      this.copyButton,
      button("×", { "aria-label": "Unpin" }, () => {
        this.pin(null);
        view.element.focus({ preventScroll: true });
      }),
    );
    this.element = html("div.readout", this.pointed, this.pinnedPart);
  }

  /**
   * To a centimetre or finer, in the scenario's frame.
   * @param {Point} at
   */
  written(at) {
    return `[${this.view.inFrame(at, Math.hypot(...this.view.axes[0]) > 10 ? 1 : 2)}]`;
  }

  /** @type {(reading: Reading | null, hint: string) => void} */
  point(reading, hint) {
    this.pointed.hidden = false;
    if (!reading) return this.pointed.replaceChildren(html("small", "No known ground here"));
    const words = reading.note ? `${reading.note} · ${hint}` : hint;
    this.pointed.replaceChildren(html("code", this.written(reading.at)), html("small", words));
  }

  leave() {
    this.pointed.hidden = true;
  }

  /** @param {Reading | null} reading */
  pin(reading) {
    this.pinned = reading;
    this.pinnedPart.hidden = !reading;
    this.pinnedText.textContent = reading && this.written(reading.at);
    this.copyButton.textContent = "Copy";
    this.view.draw();
  }

  async copy() {
    try {
      await navigator.clipboard.writeText(this.pinnedText.textContent ?? "");
      this.copyButton.textContent = "Copied";
    } catch {
      // A page that is framed, or served over plain HTTP, may not use the clipboard.
      getSelection()?.selectAllChildren(this.pinnedText);
      this.copyButton.textContent = "Press Ctrl+C";
    }
  }

  mark() {
    const transform = this.pinned && `translate(${this.view.pixel(this.pinned.at)})`;
    return transform && svg("path.pin", { d: "M0 0 -5 -11A5.6 5.6 0 1 1 5 -11Z", transform });
  }
}
