// Golf, as the page shows it.

import { capitalized, parts, t } from "../../text/catalog.js";
import { endsOf } from "../ends.js";
import { barLabels, endsLabel, isolatedEnds } from "../labels.js";
import { RANKS, golfRules, overPar } from "./rules.js";
import { GolfScreen } from "./screen.js";

/** @import { Ending, Game, Puzzle } from "../interface.js" */
/** @import { GolfView } from "../../types.js" */

/** @type {Game} */
export const golf = {
  ...golfRules,
  styles: new URL("golf.css", import.meta.url),
  suits: () => true,
  modes: (about) => about.modes,
  sizes: () => [],
  takesEnds: true,
  screen: (controls) => new GolfScreen(controls),
  describe: (action) => (action === "/hint" ? t("hint") : t("quoted", { word: action })),
  labelOf: endsLabel,
  endingOf,
  bars: () => barLabels("bar-golf", RANKS),
};

/**
 * @param {GolfView} view
 * @param {Puzzle} puzzle
 * @returns {Ending}
 */
function endingOf(view, { easy, spelling }) {
  const { score, ladder, best, target, rule, length, par, hints, squares, meanings } = view;
  const [ends, over] = [endsOf([ladder[0], target]), overPar(view)];
  const summary = (/** @type {string | Node} */ drawn) =>
    parts("summary-golf", { ...isolatedEnds(ends), squares: drawn, over, strokes: ladder.length - 1, par, hints });
  return {
    heading: score ? capitalized(t(over <= 0 ? "score-good" : "score", { over })) : t("gave-up"),
    score: score ? { squares, summary } : undefined,
    ladders: [
      ...(ladder.length > 1 ? [{ title: t("your-ladder"), rungs: ladder }] : []),
      ...(score && over <= 0 ? [] : [{ title: t("golf-par"), rungs: best ?? [] }]),
    ],
    meanings,
    picture: { ...ends, par, rule, spelling, length: length ?? undefined, vocabulary: easy ? "basic" : undefined },
  };
}
