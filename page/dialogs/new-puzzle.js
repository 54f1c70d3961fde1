// The dialog for a new puzzle. Nothing in it changes the game until Start is pressed.

import { store } from "../browser.js";
import { wordPreferences } from "../preferences.js";
import { about, context } from "../site.js";
import { onFailure } from "../state/engine.js";
import { t } from "../text/catalog.js";
import { engineText } from "../text/messages.js";
import { button, byId } from "../widgets/dom.js";
import { didYouMean, field, fillButton, onSubmit, setOptions, showField, suggestionButtons } from "../widgets/forms.js";
import { dialog, openDialog } from "../widgets/modal.js";
import { Status } from "../widgets/status.js";

/** @import { Deal, Game } from "../games/interface.js" */
/** @import { Failure } from "../state/engine.js" */
/** @typedef {Pick<Deal, "letters" | "rungs">} Size */

const ALL_RUNGS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const form = /** @type {HTMLFormElement} */ (byId("new-form"));
const status = new Status(byId("new-status"));

/** @type {{game: Game, start: (deal: Deal) => Promise<unknown>}} */
let opened;
/** @type {Size} What the player chose. The menus show another size while they do not offer this one. */
let wanted = {};

/**
 * The size that the player last chose for a game, as far as the list has it in easy or in everyday words.
 * @param {Game} game
 * @param {boolean} easy
 * @returns {Size}
 */
export function chosenSize(game, easy) {
  const { letters, rungs } = Object(store.get(sizeKey(game)));
  const size = game.sizes(about, easy).find((size) => size.letters === letters);
  return { letters: size?.letters, rungs: size?.rungs.find((offered) => offered === rungs) };
}

/**
 * @param {Game} game
 * @param {Deal["mode"]} mode
 * @param {(deal: Deal) => Promise<unknown>} start
 */
export function openNewPuzzle(game, mode, start) {
  opened = { game, start };
  const [letters, rungs] = about.usual_size ?? [];
  wanted = store.get(sizeKey(game)) ?? { letters, rungs };
  const [modes, hasSizes] = [game.modes(about), game.sizes(about, false).length > 0];
  setOptions(
    field(form, "mode"),
    modes.map((name) => [name, t(`mode-${name}`)]),
    mode ?? "",
  );
  field(form, "easy").checked = wordPreferences().easy;
  field(form, "from").value = field(form, "to").value = "";
  showField(form, "mode", modes.length > 1);
  showField(form, "easy", about.easy_sizes.length > 0);
  showField(form, "letters", hasSizes);
  showField(form, "rungs", hasSizes);
  byId("new-words").hidden = !game.takesEnds;
  offerSizes();
  status.say();
  openDialog("new");
}

/** @param {Game} game */
function sizeKey(game) {
  return `size.${JSON.stringify(context.saves.listId)}.${game.name}`;
}

/**
 * Offers the lengths that the list has, and the rungs that go with the chosen one.
 * @param {number} [chosenRungs]
 */
function offerSizes(chosenRungs = wanted.rungs) {
  const [letters, rungs] = [field(form, "letters"), field(form, "rungs")];
  const sizes = opened.game.sizes(about, field(form, "easy").checked);
  const lengths = sizes.map((size) => size.letters);
  const length = [wanted.letters, about.usual_size?.[0]].find((length) => lengths.includes(Number(length)));
  setOptions(letters, numbered(lengths), String(length));
  letters.disabled = Boolean(typed("from"));
  const ofLength = sizes.find((size) => String(size.letters) === letters.value)?.rungs ?? [];
  const offered = numbered(letters.disabled && sizes.length ? ALL_RUNGS : ofLength);
  setOptions(rungs, [["", t("new-any")], ...offered], String(chosenRungs));
}

/**
 * @param {number[]} numbers
 * @returns {[string, string][]}
 */
function numbered(numbers) {
  return numbers.map((number) => [String(number), String(number)]);
}

/** @param {string} name */
function typed(name) {
  return field(form, name).value.trim() || undefined;
}

/** @param {string} name */
function number(name) {
  return Number(typed(name)) || undefined;
}

async function submit() {
  const easy = about.easy_sizes.length > 0 && field(form, "easy").checked;
  const mode = /** @type {Deal["mode"]} */ (typed("mode")) ?? opened.game.defaultMode;
  const [from, to, size] = [typed("from"), typed("to"), { letters: number("letters"), rungs: number("rungs") }];
  status.say();
  await status.during(opened.start({ mode, ...size, ...wordPreferences(), from, to, easy: easy && !to }));
  // Only now, so that a deal that fails leaves the settings as they were.
  if (about.easy_sizes.length) store.set("easy", easy);
  store.set(sizeKey(opened.game), wanted);
  dialog("new").close();
}

/** @param {string} word */
function useLastWord(word) {
  [field(form, "to").value, field(form, "rungs").value] = [word, ""];
  form.requestSubmit();
}

/** @param {Failure} failure */
function showFailure(failure) {
  const suggestions = suggestionButtons(form, failure);
  const remedies = failure.remedies.flatMap(({ option, value: given }) => {
    const value = given ?? "";
    if (option === "rungs") return fillButton(form, t("use-rungs", { rungs: Number(value) }), option, value);
    if (option === "easy") return fillButton(form, t("allow-harder-words"), option, value);
    if (option === "to") return button(t("use-last-word", { word: value }), () => useLastWord(value));
    return [];
  });
  status.warn(engineText(failure) + didYouMean(suggestions), ...suggestions, ...remedies);
}

onSubmit(form, () => submit().catch(onFailure(showFailure)));
form.addEventListener("input", ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  // Two words decide their own rungs, unless the player goes on to choose.
  if (typed("to")) return offerSizes((name === "to" ? 0 : number("rungs")) ?? 0);
  if (name === "letters" || name === "rungs") wanted = { ...wanted, [name]: number(name) };
  offerSizes();
});
