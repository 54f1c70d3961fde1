// The dialog for a new puzzle. Nothing in it changes the game until Start is pressed.

import { t } from "../text/catalog.js";
import { dialog, openDialog } from "../widgets/modal.js";
import { byId } from "../widgets/dom.js";
import { onFailure } from "../state/engine.js";
import { didYouMean, field, fillButton, onSubmit, setOptions, showField, suggestionButtons } from "../widgets/forms.js";
import { setEasy, wordPreferences } from "./settings.js";
import { Status } from "../widgets/status.js";
import { about } from "../text/letters.js";

/** @import { Deal, Failure } from "../state/engine.js" */

const ALL_RUNGS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const form = byId("new-form");
const status = new Status(byId("new-status"));

/** @type {{game: string, start: (deal: Deal) => Promise<unknown>}} */
let opened;

/**
 * @param {string} game
 * @param {Deal["mode"]} mode
 * @param {(deal: Deal) => Promise<unknown>} start
 */
export function openNewPuzzle(game, mode, start) {
  opened = { game, start };
  setOptions(
    field(form, "mode"),
    about.modes.map((name) => [name, t(`mode-${name}`)]),
    mode ?? "",
  );
  field(form, "easy").checked = wordPreferences().easy;
  field(form, "from").value = field(form, "to").value = "";
  showField(form, "mode", game === "golf" && about.modes.length > 1);
  showField(form, "easy", about.easy_sizes.length > 0);
  showField(form, "letters", game !== "golf");
  showField(form, "rungs", game !== "golf");
  byId("new-words").hidden = game === "clues";
  offerSizes();
  status.say();
  openDialog("new");
}

/** Offers the lengths that the list has, and the rungs that go with the chosen one. */
function offerSizes() {
  const [letters, rungs] = [field(form, "letters"), field(form, "rungs")];
  const [usualLetters, usualRungs] = (about.usual_size ?? []).map(String);
  const isFirstOffer = !letters.value;
  const clued = opened.game === "clues" ? about.clued_sizes : undefined;
  const sizes = field(form, "easy").checked ? about.easy_sizes : (clued ?? about.sizes);
  const lengths = sizes
    .map((size) => size.letters)
    .filter((length) => clued?.some((size) => size.letters === length) ?? true);
  setOptions(letters, numbered(lengths), lengths.includes(Number(letters.value)) ? letters.value : usualLetters);
  letters.disabled = Boolean(typed("from"));
  const ofLength = sizes.find((size) => String(size.letters) === letters.value)?.rungs ?? [];
  const offered = numbered(letters.disabled ? ALL_RUNGS : ofLength);
  setOptions(rungs, [["", t("new-any")], ...offered], isFirstOffer ? usualRungs : rungs.value);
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

async function submit() {
  const easy = about.easy_sizes.length > 0 && field(form, "easy").checked;
  const size = { letters: Number(typed("letters")), rungs: Number(typed("rungs")) || undefined };
  const shape = opened.game === "golf" ? { mode: /** @type {Deal["mode"]} */ (typed("mode")) } : size;
  const [from, to] = [typed("from"), typed("to")];
  status.say();
  await status.during(opened.start({ ...shape, ...wordPreferences(), from, to, easy: easy && !to }));
  // Only now, so that a deal that fails leaves the setting as it was.
  if (about.easy_sizes.length) setEasy(easy);
  dialog("new").close();
}

/** @param {Failure} failure */
function showFailure(failure) {
  const suggestions = suggestionButtons(form, failure);
  const remedies = failure.remedies.flatMap(({ option, value: given }) => {
    const value = given ?? "";
    if (option === "rungs") return fillButton(form, t("use-rungs", { rungs: Number(value) }), option, value);
    if (option === "easy") return fillButton(form, t("allow-harder-words"), option, value);
    return [];
  });
  status.warn(failure.message + didYouMean(suggestions), ...suggestions, ...remedies);
}

onSubmit(form, () => submit().catch(onFailure(showFailure)));
form.addEventListener("input", ({ target }) => {
  // Two words decide their own rungs, unless the player goes on to choose.
  if (target === field(form, "to")) field(form, "rungs").value = "";
  offerSizes();
});
