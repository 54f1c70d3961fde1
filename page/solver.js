// The solver.

import { button, byId, make } from "./dom.js";
import { Latest, ask, onFailure } from "./engine.js";
import { didYouMean, field, fillButton, onSubmit, setOptions, showField, suggestionButtons } from "./forms.js";
import { linkTo, setLink } from "./links.js";
import { showPicture } from "./picture.js";
import { Status } from "./status.js";
import { capitalized, counted } from "./text.js";
import { finishedLadder } from "./tiles.js";
import { about, describeMove, script } from "./wordlist.js";

/** @import { Failure } from "./engine.js" */
/** @import { Question, Solution, Way } from "./types.js" */

const FIELDS = ["from", "to", "rule", "vocabulary", "spelling", "avoid"];
/** @type {Record<string, string>} */
const VOCABULARIES = { basic: "Easy words", common: "Everyday words", standard: "Ordinary words", all: "All words" };

const form = byId("solver-form");
const result = byId("solver-result");
const status = new Status(byId("solver-status"));
const solving = new Latest();

/** The link of the last question, which the solver's tab leads back to. */
let lastAsked = new URLSearchParams();

export function setUp() {
  setOptions(
    field(form, "rule"),
    about.rules.map(({ name }) => [name, ruleLabel(name)]),
    about.rule,
  );
  const usual = about.vocabularies.includes("standard") ? "Ordinary first" : VOCABULARIES.all;
  const others = about.vocabularies.filter((name) => VOCABULARIES[name] !== usual);
  setOptions(field(form, "vocabulary"), [["", usual], ...others.map(vocabularyOption)]);
  showField(form, "rule", about.rules.length > 1);
  showField(form, "vocabulary", about.vocabularies.length > 1);
  showField(form, "spelling", about.has_spellings);
  if (about.english) [field(form, "from").placeholder, field(form, "to").placeholder] = ["stone", "money"];
  for (const name of ["from", "to", "avoid"]) Object.assign(field(form, name), script());
  onSubmit(form, () => solve("push"));
}

/** @param {URLSearchParams} link */
export function show(link) {
  const asked = link.size ? link : lastAsked;
  for (const name of FIELDS) {
    const control = field(form, name);
    control.value = asked.get(name) ?? "";
    // A menu that lacks the link's value goes back to its default.
    if (!control.value) control.value = name === "rule" ? about.rule : "";
  }
  if (asked.get("from") && asked.get("to")) return solve("replace");
  leave();
  field(form, asked.get("from") ? "to" : "from").focus();
}

export function leave() {
  status.say();
  result.replaceChildren();
  return solving.next();
}

/** @param {"push" | "replace"} entry */
async function solve(entry) {
  const signal = leave();
  /** @type {Record<string, string>} */
  const question = Object.fromEntries(FIELDS.map((name) => [name, field(form, name).value.trim()]).filter(([, value]) => value));
  setLink(linkTo("solver", question), entry);
  lastAsked = new URLSearchParams(question);
  status.say("solving…");
  const failed = onFailure((failure) => showFailure(failure, question, signal));
  /** @type {Solution | undefined} */
  const solution = await status.during(ask("solve", question, signal)).catch(failed);
  if (!solution) return;

  const { ladder } = solution;
  const needsRare = solution.vocabulary === "all" && !question.vocabulary ? ", and it needs rare words" : "";
  status.say(`the best ladder has ${counted(ladder.length - 1, "step")}${needsRare}`);
  const [count, picture] = [note(), make("div", { class: "picture" })];
  const best = finishedLadder(ladder, "The best ladder", { marksRare: true });
  result.append(count.element, ...remarks(solution, question), best, picture);
  status.element.scrollIntoView({ block: "nearest" });
  showCount(count, question, signal);
  showPicture(picture, question, ladder);
}

function note() {
  return new Status(make("p", { class: "status", role: "status" }));
}

/**
 * @param {Status} line
 * @param {Question} question
 * @param {AbortSignal} signal
 */
function showCount(line, question, signal) {
  const retry = button("Try again", () => showCount(line, question, signal));
  const failed = onFailure(({ reason, message }) => {
    if (reason === "too-many") line.say("there are too many ladders of that length to count");
    else line.warn(`the ladders were not counted: ${message}`, retry);
  });
  line.say("counting the ladders of that length…");
  line.during(ask("count", question, signal)).then(({ count }) => {
    const amount = Number.isSafeInteger(count) ? counted(count, "ladder") : `about ${count.toPrecision(3)} ladders`;
    line.say(count === 1 ? "it is the only one of that length" : `there are ${amount} of that length`);
  }, failed);
}

/**
 * Words to avoid that were not understood, and the other ladders worth seeing.
 * @param {Solution} solution
 * @param {Record<string, string>} question
 */
function remarks({ unknown, everyday_steps, rare_steps }, { avoid }) {
  const lines = unknown.map(({ word, suggestions }) => {
    const line = note();
    const mended = (/** @type {string} */ suggestion) => avoid.replace(wholeWord(word), () => suggestion);
    const buttons = suggestions.map((suggestion) => fillButton(form, suggestion, "avoid", mended(suggestion)));
    line.warn(`"${word}" is not in the word list, so there is nothing to avoid${didYouMean(buttons)}`, ...buttons);
    return line.element;
  });
  const offer = (/** @type {string} */ kind, /** @type {number | null} */ steps, /** @type {string} */ vocabulary) =>
    steps ? [fillButton(form, `${kind}: ${counted(steps, "step")}`, "vocabulary", menuValue(vocabulary))] : [];
  const offers = [
    ...offer("In everyday words", everyday_steps, "common"),
    ...offer("With rare words", rare_steps, "all"),
  ];
  return [...lines, make("div", { class: "buttons" }, ...offers)];
}

/**
 * @param {Failure} failure
 * @param {Question} question
 * @param {AbortSignal} signal
 */
function showFailure(failure, question, signal) {
  const retry = button("Try again", () => solve("replace"));
  const suggestions = suggestionButtons(form, failure);
  status.warn(failure.message + didYouMean(suggestions), ...suggestions, ...(failure.isTemporary ? [retry] : []));
  if (!failure.isNo) return;

  const line = note();
  result.append(line.element);
  line.say("looking for another way…");
  const failed = onFailure(({ message }) => line.warn(`no other way was found: ${message}`, retry));
  line.during(ask("ways", question, signal)).then((/** @type {Way[]} */ ways) => {
    line.say(ways.length ? "" : "no single change to this form gives a ladder. Try other words");
    result.append(make("div", { class: "buttons ways" }, ...ways.map(wayButton)));
  }, failed);
}

/** @param {Way} way */
function wayButton({ option, value, steps }) {
  /** @type {Record<string, () => string>} */
  const changes = {
    from: () => `Start from ${value}`,
    to: () => `Go to ${value}`,
    rule: () => `Use the rule that ${ruleLabel(value).toLowerCase()}`,
    vocabulary: () => `Allow ${VOCABULARIES[value].toLowerCase()}`,
    spelling: () => "Allow either spelling",
    avoid: () => "Avoid no words",
  };
  const label = `${changes[option]()}: ${counted(steps, "step")}`;
  return fillButton(form, label, option, option === "vocabulary" ? menuValue(value) : value);
}

/** @param {string} rule */
function ruleLabel(rule) {
  return capitalized(describeMove(rule).replace("a move ", ""));
}

/**
 * @param {string} name
 * @returns {[string, string]}
 */
function vocabularyOption(name) {
  return [name, VOCABULARIES[name]];
}

/**
 * The menu's value for a vocabulary. One that it lacks holds the same words as its default.
 * @param {string} vocabulary
 */
function menuValue(vocabulary) {
  return field(form, "vocabulary").querySelector(`[value="${vocabulary}"]`) ? vocabulary : "";
}

/** @param {string} word */
function wholeWord(word) {
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{M}])${literal}(?![\\p{L}\\p{M}])`, "u");
}
