// The replay's clock: its buttons and keys.
import { actOnKey, button, chooser, clamp, html, seconds, svg } from "./dom.js";
import { SLACK_S } from "./moments.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const ICONS = {
  earlier: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10 4v8L5 8z",
  play: "M4 2v12l10-6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  on: "M6 4v8l5-4z",
  later: "M11 3h2v10h-2zM3 3v10l7-5z",
};

/** @param {keyof ICONS} name */
const icon = (name) => svg("svg", { viewBox: "0 0 16 16", class: "icon" }, svg("path", { d: ICONS[name] }));

/** @type {(name: keyof ICONS, label: string, title: string, action: () => void) => HTMLElement} */
const iconButton = (name, label, title, action) => button(icon(name), { "aria-label": label, title }, action);

export class Transport {
  /**
   * @param {number} end
   * @param {number} tickHz
   * @param {number[]} stops The times of the events, in order.
   * @param {(t: number) => void} show
   */
  constructor(end, tickHz, stops, show) {
    this.end = end;
    this.tickHz = tickHz;
    this.stops = stops;
    this.show = show;
    this.t = 0;
    this.speed = 1;
    this.frame = 0;
    /** The page opens at the telling moment, but the first play should start from the beginning. */
    this.touched = false;
    this.clock = html("output.clock");
    this.playButton = iconButton("play", "Play", "Play or pause (Space)", () => this.toggle());
    this.playButton.className = "primary";
    this.slider = html("input", { type: "range", min: 0, max: Math.round(end * tickHz), "aria-label": "Time" });
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber / tickHz));
    this.controls = html(
      "div.buttons.flow",
      iconButton("earlier", "Previous event", "Previous event (P)", () => this.jump(-1)),
      iconButton("back", "Step back", "One tick back (←)", () => this.step(-1)),
      this.playButton,
      iconButton("on", "Step on", "One tick on (→)", () => this.step(1)),
      iconButton("later", "Next event", "Next event (N)", () => this.jump(1)),
      this.clock,
    );
    this.speedChooser = chooser(
      "Speed",
      SPEEDS.map((speed) => `${speed}×`),
      (index) => (this.speed = SPEEDS[index]),
      2,
    );
  }

  /** @param {number} t */
  setTime(t) {
    const tick = Math.round(clamp(t, 0, this.end) * this.tickHz);
    this.t = tick / this.tickHz;
    this.slider.valueAsNumber = tick;
    this.slider.setAttribute("aria-valuetext", seconds(this.t));
    this.clock.textContent = seconds(this.t);
    this.show(this.t);
  }

  /** @param {number} t */
  seek(t) {
    this.touched = true;
    this.pause();
    this.setTime(t);
  }

  /** @param {number} ticks */
  step(ticks) {
    this.seek(this.t + ticks / this.tickHz);
  }

  /** @param {number} direction */
  jump(direction) {
    const { stops, t } = this;
    this.seek(
      direction > 0
        ? (stops.find((at) => at > t + SLACK_S) ?? this.end)
        : (stops.findLast((at) => at < t - SLACK_S) ?? 0),
    );
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.playButton.replaceChildren(icon("play"));
    this.playButton.ariaLabel = "Play";
  }

  toggle() {
    if (this.frame) return this.pause();
    let t = !this.touched || this.t >= this.end - 1 / this.tickHz ? 0 : this.t;
    let before = performance.now();
    this.touched = true;
    const advance = () => {
      const now = performance.now();
      t += (Math.min(now - before, 250) / 1000) * this.speed;
      before = now;
      this.setTime(t);
      if (t >= this.end || !this.slider.isConnected) return this.pause();
      this.frame = requestAnimationFrame(advance);
    };
    this.playButton.replaceChildren(icon("pause"));
    this.playButton.ariaLabel = "Pause";
    advance();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const on = event.target instanceof Element ? event.target : null;
    if (on?.matches("select, input[type=search]")) return;
    if (event.key === " " && on?.matches("button, summary, input[type=checkbox]")) return;
    const ticks = event.shiftKey ? this.tickHz : 1;
    const actions = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.step(-ticks),
      ArrowRight: () => this.step(ticks),
      p: () => this.jump(-1),
      n: () => this.jump(1),
      Home: () => this.seek(0),
      End: () => this.seek(this.end),
    };
    actOnKey(event, actions, event.key.length === 1 ? event.key.toLowerCase() : event.key);
  }
}
