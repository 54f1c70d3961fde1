// The end of a game: the result, the line to share, the ladders and their picture.

import { timeUntilTomorrow, today } from "./days.js";
import { share } from "./dialogs.js";
import { button, byId, make } from "./dom.js";
import { showPicture } from "./picture.js";
import { streaks } from "./statistics.js";
import { gameStatus } from "./status.js";
import { counted } from "./text.js";
import { finishedLadder } from "./tiles.js";
import { isolated } from "./wordlist.js";

/** @import { Round } from "./round.js" */

/** @type {Record<string, string>} */
const SQUARES = { "🟩": "green", "🟨": "yellow", "🟥": "red" };

/**
 * @param {Round} round
 * @param {HTMLElement[]} nextSteps buttons that lead on from here
 */
export function showEnding(round, nextSteps) {
  const { game, view } = round;
  const { heading, ladders, question } = game.endingOf(view);
  const title = make("h3", { tabindex: "-1" }, heading);
  const result = make("div", { class: "result" }, title);
  const buttons = make("div", { class: "buttons" }, ...nextSteps);
  if (view.summary) {
    result.append(make("p", { class: "summary" }, ...withSquares(isolated(view.summary))));
    buttons.prepend(button("Share", () => shareResult(round), { class: "primary" }));
  }
  if (view.note) result.append(make("p", {}, `It needs ${view.note}.`));
  result.append(buttons, make("p", { id: "tomorrow" }));

  const columns = ladders.map(({ title, rungs }) =>
    make("div", {}, make("h4", {}, title), finishedLadder(rungs, title, { last: question.to })),
  );
  const picture = make("div", { class: "picture" });
  const ending = byId("ending");
  ending.className = view.status;
  ending.replaceChildren(result, make("div", { class: "ladders" }, ...columns), picture);
  showTomorrow(round);
  showPicture(picture, question, ladders[ladders.length - 1].rungs);
  scrollTo(0, 0);
  // The focus goes to no button, so that a second Enter does nothing.
  title.focus({ preventScroll: true });
}

/**
 * Keeps the streak, and the time to the next daily puzzle, up to date.
 * @param {Round} round
 */
export function showTomorrow({ game, puzzle }) {
  const line = document.getElementById("tomorrow");
  if (!line) return;
  const { current } = streaks(game);
  const streak = current ? `Streak: ${counted(current, "day")}. ` : "";
  line.textContent = puzzle.date === today() ? `${streak}The next daily puzzle is in ${timeUntilTomorrow()}.` : "";
}

/**
 * The run of squares goes in one box, so that a line does not break inside it.
 * @param {string} text
 */
function withSquares(text) {
  const [before, run = "", after = ""] = text.split(new RegExp(`([${Object.keys(SQUARES).join("")}]+)`, "u"));
  const squares = Array.from(run, (square) => make("span", { class: `square ${SQUARES[square]}` }, square));
  return [before, make("span", { class: "squares" }, ...squares), after];
}

/** @param {Round} round */
async function shareResult({ game, puzzle, view, saved }) {
  const name = `Changeling ${game.title}`;
  const heading = [name, puzzle.mode, puzzle.easy && "easy", puzzle.date, saved?.isReplay && "played again"];
  const text = [heading.filter(Boolean).join(" · "), isolated(view.summary), location.href].join("\n");
  if (await share(text)) gameStatus.say("Your result is copied");
}
