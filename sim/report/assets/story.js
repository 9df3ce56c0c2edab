// The list of what happened, beside a replay.
import { button, html, seconds, unbroken, whenSized } from "./dom.js";
import { SLACK_S } from "./moments.js";

/** @type {Record<string, string>} */
const FLAGS = { first_difference: "First difference", observed: "The game" };

/**
 * The run's story, in which each line leads to its time. It is one stop for Tab, and ↑ and ↓ move within it.
 * @param {Run} run
 * @param {(t: number) => void} seek
 */
export function storyList({ story }, seek) {
  const buttons = story.map(({ t, event, text }, index) => {
    const flag = event in FLAGS && html("b.flag", FLAGS[event]);
    const words = html("span", html("time.muted", seconds(t)), html("span", flag, unbroken(text)));
    return button(words, { class: "plain", tabindex: index === 0 ? 0 : -1 }, () => seek(t));
  });
  const items = buttons.map((line, index) => html("li", { class: story[index].event in FLAGS && "difference" }, line));
  const list = html("ol", items.length > 0 ? items : html("li.muted", "No enemy noticed anything."));
  /** @param {number} stop */
  const tabTo = (stop) => buttons.forEach((line, index) => (line.tabIndex = index === stop ? 0 : -1));
  list.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const next = buttons.findIndex((line) => line === event.target) + (event.key === "ArrowUp" ? -1 : 1);
    if (!buttons[next]) return;
    tabTo(next);
    buttons[next].focus();
  });
  let current = -1;
  const follow = () => {
    // Many lines may share the difference's time.
    const item = list.querySelector(".now.difference") ?? items[current];
    list.scrollTop = (item instanceof HTMLElement ? item.offsetTop : 0) - list.clientHeight / 3;
  };
  whenSized(list, follow);
  /** @param {number} t */
  const show = (t) => {
    const latest = story.findLastIndex((line) => line.t <= t + SLACK_S);
    if (latest === current) return;
    current = latest;
    items.forEach((item, index) => {
      item.classList.toggle("later", index > latest);
      item.classList.toggle("now", story[index].t === story[latest]?.t);
    });
    tabTo(Math.max(0, latest));
    follow();
  };
  return { element: html("div.story", html("h3", "What happened"), list), show };
}
