// The end of a game: the result, the line to share, the ladders, the meanings of their words, and their picture.

import { clock, today } from "../browser.js";
import { mayTakeFocus, siteAddress } from "../embed/address.js";
import { seriesOf, titleOf } from "../games/offered.js";
import { isColourBlind } from "../preferences.js";
import { about, context } from "../site.js";
import { momentOn, timeUntilTomorrow } from "../state/days.js";
import { puzzleLink } from "../state/links.js";
import { streaks } from "../state/streaks.js";
import { sentence, t } from "../text/catalog.js";
import { wordAttributes } from "../text/letters.js";
import { button, byId, make } from "../widgets/dom.js";
import { share } from "../widgets/modal.js";
import { showPicture } from "../widgets/picture.js";
import { gameStatus } from "../widgets/status.js";
import { finishedLadder } from "../widgets/tiles.js";

/** @import { Ending, Game, Square } from "../games/interface.js" */
/** @import { Round } from "../state/round.js" */

const SQUARES = { green: "🟩", yellow: "🟨", red: "🟥" };
/** These differ in shape too, since shared text can have no other marks. */
const COLOUR_BLIND_SQUARES = { green: "🟦", yellow: "🔶", red: "❌" };

/**
 * @param {Game} game
 * @param {Round} round
 * @param {HTMLElement[]} nextSteps buttons that lead on from here
 */
export function showEnding(game, round, nextSteps) {
  const ending = game.endingOf(round.view, round.puzzle);
  const { heading, note, score, ladders } = ending;
  const title = make("h3", { tabindex: "-1" }, heading);
  const result = make("div", { class: "result" }, title);
  const buttons = make("div", { class: "buttons" }, ...nextSteps);
  if (score) {
    result.append(make("p", { class: "summary" }, ...score.summary(drawnSquares(score.squares))));
    buttons.prepend(button(t("share"), () => shareResult(game, round, score), { class: "primary" }));
  }
  if (note) result.append(make("p", {}, sentence(note)));
  result.append(buttons, make("p", { id: "tomorrow" }));

  const columns = ladders.map(({ title, rungs }) =>
    make("div", {}, make("h4", {}, title), finishedLadder(rungs, title, { last: ending.picture?.to })),
  );
  const picture = make("div", { class: "picture" });
  byId("ending").className = round.view.status;
  byId("ending").replaceChildren(result, make("div", { class: "ladders" }, ...columns), ...glossary(ending), picture);
  if (ending.picture) showPicture(picture, ending.picture, ladders[ladders.length - 1].rungs);
  scrollTo(0, 0);
  // The focus goes to no button, so that a second Enter does nothing.
  if (mayTakeFocus()) title.focus({ preventScroll: true });
}

/**
 * Keeps the streak, and the time to the next daily puzzle, up to date.
 * @param {Round} round
 */
export function showTomorrow({ puzzle }) {
  const days = puzzle.date && streaks(context.saves.all(puzzle.game), momentOn(clock)).current;
  const streak = days ? t("streak-now", { days }) : "";
  byId("tomorrow").textContent = puzzle.date === today() ? `${streak} ${t("next-daily", timeUntilTomorrow(clock))}` : streak;
}

/**
 * Each word of the ladders with its clue, as a link to a dictionary. The dictionary learns nothing until one is followed.
 * @param {Ending} ending
 */
function glossary({ ladders, meanings }) {
  const clues = new Map(Object.entries(meanings));
  const words = new Set(ladders.flatMap(({ rungs }) => rungs.map(({ word }) => word)));
  const items = [...words].flatMap((word) => {
    const [clue, href] = [clues.get(word), about.dictionary?.replaceAll("{word}", encodeURIComponent(word))];
    const term = href
      ? make("a", { href, target: "_blank", rel: "noopener noreferrer", ...wordAttributes() }, word)
      : make("b", wordAttributes(), word);
    if (clue) return [make("li", { class: "with-clue" }, term, " ", make("span", {}, clue))];
    return href ? [make("li", {}, term)] : [];
  });
  return items.length ? [make("div", { class: "meanings" }, make("h4", {}, t("meanings")), make("ul", {}, ...items))] : [];
}

/**
 * The squares go in one box, so that a line does not break among them.
 * @param {Square[]} squares
 */
function drawnSquares(squares) {
  const drawn = squares.map((square) =>
    make("span", { class: `square ${square}`, role: "img", "aria-label": t(`square-${square}`) }, emojiOf(square)),
  );
  return make("span", { class: "squares" }, ...drawn);
}

/** @param {Square} square */
function emojiOf(square) {
  return (isColourBlind() ? COLOUR_BLIND_SQUARES : SQUARES)[square];
}

/**
 * @param {Game} game
 * @param {Round} round
 * @param {NonNullable<Ending["score"]>} score
 */
async function shareResult(game, { puzzle, saved }, { squares, summary }) {
  const heading = [
    t("share-title", { game: titleOf(game) }),
    ...seriesOf(game, puzzle),
    ...(puzzle.date ? [t("share-date", { date: new Date(puzzle.date) })] : []),
    ...(saved?.isReplay ? [t("share-replay")] : []),
  ];
  const address = siteAddress(puzzleLink(game, puzzle));
  const lines = [heading.join(t("separator")), summary(squares.map(emojiOf).join("")).join(""), address];
  if (await share(lines.join("\n"))) gameStatus.say(t("result-copied"));
}
