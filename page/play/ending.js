// The end of a game: the result, the line to share, the ladders and their picture.

import { sentence, t } from "../text/catalog.js";
import { timeUntilTomorrow, today } from "../state/days.js";
import { share } from "../widgets/modal.js";
import { button, byId, make } from "../widgets/dom.js";
import { wordMessage } from "../text/messages.js";
import { showPicture } from "../widgets/picture.js";
import { gameStatus } from "../widgets/status.js";
import { streaks } from "../state/streaks.js";
import { finishedLadder } from "../widgets/tiles.js";
import { seriesOf } from "./toolbar.js";
import { isolated } from "../text/letters.js";

/** @import { Round } from "../state/round.js" */

/** @type {Record<string, string>} */
const SQUARES = { green: "🟩", yellow: "🟨", red: "🟥" };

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
  if (view.status === "solved") {
    result.append(make("p", { class: "summary" }, ...game.summaryOf(view, drawnSquares(view.squares), isolated)));
    buttons.prepend(button(t("share"), () => shareResult(round), { class: "primary" }));
  }
  if (view.note) result.append(make("p", {}, sentence(wordMessage(view.note))));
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
  const days = streaks(game.name).current;
  const streak = days && puzzle.date ? t("streak-now", { days }) : "";
  line.textContent = puzzle.date === today() ? `${streak} ${t("next-daily", timeUntilTomorrow())}` : streak;
}

/**
 * The squares go in one box, so that a line does not break among them.
 * @param {string[]} colours
 */
function drawnSquares(colours) {
  return make(
    "span",
    { class: "squares" },
    ...colours.map((colour) => make("span", { class: `square ${colour}` }, SQUARES[colour])),
  );
}

/** @param {Round} round */
async function shareResult({ game, puzzle, view, saved }) {
  const heading = [
    t("share-title", { game: t(`game-${game.name}`) }),
    ...seriesOf(puzzle),
    ...(puzzle.date ? [t("share-date", { date: new Date(puzzle.date) })] : []),
    ...(saved?.isReplay ? [t("share-replay")] : []),
  ];
  const squares = view.squares.map((/** @type {string} */ colour) => SQUARES[colour]).join("");
  const lines = [heading.join(t("separator")), game.summaryOf(view, squares, isolated).join(""), location.href];
  if (await share(lines.join("\n"))) gameStatus.say(t("result-copied"));
}
