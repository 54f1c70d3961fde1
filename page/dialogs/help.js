// The dialog that says how to play.

import { offeredGames, titleOf } from "../games/offered.js";
import { about } from "../site.js";
import { parts, t } from "../text/catalog.js";
import { lettersOf } from "../text/letters.js";
import { describeMove } from "../text/messages.js";
import { byId, make } from "../widgets/dom.js";
import { fixedWord, typedTiles } from "../widgets/tiles.js";

export function setUpHelp() {
  byId("help-rule").textContent = t("help-rule", { rule: describeMove(about.rule) });
  byId("help-example").append(...example());
  const keys = { enter: make("kbd", {}, t("key-enter")), plus: make("b", {}, "+"), hint: make("b", {}, t("hint")) };
  byId("help-typing").append(...parts("help-typing", keys));
  const lines = offeredGames().map((game) =>
    make("div", {}, make("dt", {}, titleOf(game)), make("dd", {}, t(`help-${game.name}`))),
  );
  byId("help-games").append(...lines);
}

/** The catalogue's own ladder, as tiles. It is left out where the words in play are in another language than the page. */
function example() {
  const [ofWords, ofPage] = [about.language, about.catalog.language].map((tag) => tag?.split("-")[0]);
  byId("help-example").hidden = ofWords !== ofPage;
  const words = t("help-example").toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  const rungs = words.map((word, place) => {
    const [letters, before] = [word, words[place - 1] ?? word].map(lettersOf);
    const isLast = place === words.length - 1;
    const tiles = typedTiles(word).map((tile, at) => ({ ...tile, changed: !isLast && letters[at] !== before[at] }));
    return { word, tiles };
  });
  const goal = rungs[rungs.length - 1];
  return rungs.map((rung, place) => (place === 0 || rung === goal ? fixedWord(rung, "end") : fixedWord(rung, "", goal)));
}
