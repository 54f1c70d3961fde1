// The solver: asking the question in its form, and showing the answer or what to change.

import { ask, setLink, store } from "../browser.js";
import { about, context } from "../site.js";
import { Latest, onFailure } from "../state/engine.js";
import { parseLink } from "../state/links.js";
import { t } from "../text/catalog.js";
import { describeMove, engineText } from "../text/messages.js";
import { button, byId, make } from "../widgets/dom.js";
import { didYouMean, field, fillButton, onSubmit, suggestionButtons } from "../widgets/forms.js";
import { showPicture } from "../widgets/picture.js";
import { Status } from "../widgets/status.js";
import { finishedLadder } from "../widgets/tiles.js";
import { fillForm, form, formLink, menuValue, patterns, readForm, redrawForm, setUpForm } from "./form.js";
import { revealByRung } from "./reveal.js";

export { NAME } from "./form.js";

/** @import { Question } from "../games/interface.js" */
/** @import { Failure } from "../state/engine.js" */
/** @import { Solution, Way } from "../types.js" */

/**
 * What is kept of the solver through a reload, or a visit to another tab. The first two are links.
 * @typedef {object} Draft
 * @property {string} form as it was left
 * @property {string} asked the question that was last asked
 * @property {number[]} revealed the rungs of its answer that were shown one at a time
 */

const result = byId("solver-result");
const status = new Status(byId("solver-status"));
const solving = new Latest();

const draftKey = () => `solver.${JSON.stringify(context.saves.listId)}`;

/** @returns {Draft} */
function draft() {
  return { form: "", asked: "", revealed: [], ...store.get(draftKey()) };
}

/** @param {Partial<Draft>} changes */
function saveDraft(changes) {
  store.set(draftKey(), { ...draft(), ...changes });
}

export function setUp() {
  setUpForm();
  onSubmit(form, () => solve("push"));
  form.addEventListener("input", () => saveDraft({ form: formLink() }));
}

/**
 * Asks the question of a link. One that has none, or has the one that was last asked, leads to the form as it was left.
 * @param {URLSearchParams} link
 */
export function show(link) {
  const { form: left, asked } = draft();
  const resumes = String(link) === "" || location.hash === asked;
  const parameters = resumes ? parseLink(left).parameters : link;
  fillForm(parameters);
  if (parameters.get("from") && parameters.get("to") && (!resumes || left === asked)) return solve("replace");
  leave();
  field(form, parameters.get("from") ? "to" : "from").focus();
}

export function leave() {
  status.say();
  result.replaceChildren();
  return solving.next();
}

/** @param {"push" | "replace"} entry */
async function solve(entry) {
  // The button that asked may be part of the last answer, which is about to go.
  if (!form.contains(document.activeElement) && entry === "push") status.element.focus();
  const signal = leave();
  const [question, stepwise] = [readForm(), field(form, "stepwise").checked];
  if (!byId("solver-rungs").contains(document.activeElement)) redrawForm();
  const link = formLink();
  const revealed = entry === "replace" && link === draft().asked ? draft().revealed : [];
  saveDraft({ form: link, asked: link, revealed });
  // An address with no question leads to this one, so Back must not return to it.
  setLink(link, parseLink(location.hash).parameters.has("to") ? entry : "replace");
  status.say(t("solver-solving"));
  const failed = onFailure((failure) => showFailure(failure, question, signal));
  /** @type {Solution | undefined} */
  const solution = await status.during(ask("solve", question, signal)).catch(failed);
  if (!solution) return;

  const { ladder } = solution;
  const needsRare = solution.vocabulary === "all" && !question.vocabulary;
  status.say(t(needsRare ? "solver-found-rare" : "solver-found", { steps: ladder.length - 1 }));
  const [count, answer, picture] = [note(), make("div"), make("div", { class: "picture" })];
  result.append(count.element, ...remarks(solution, question), answer, picture);
  showCount(count, question, signal);
  const showWhole = () => {
    if (answer.contains(document.activeElement)) status.element.focus({ preventScroll: true });
    answer.replaceChildren(finishedLadder(ladder, t("solver-best"), { marksRare: true }));
    showPicture(picture, question, ladder);
  };
  const onReveal = (/** @type {number[]} */ places) => saveDraft({ revealed: places });
  // In any order, the place of a rung is part of the answer.
  const rungs = question["any-order"] ? [] : patterns();
  const typed = [question.from, ...ladder.slice(2).map((_, place) => rungs[place] ?? "_"), question.to];
  if (stepwise) revealByRung(answer, ladder, typed, { revealed, onReveal, onDone: showWhole });
  else showWhole();
  answer.scrollIntoView({ block: "nearest" });
  status.element.scrollIntoView({ block: "nearest" });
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
  const retry = button(t("try-again"), () => showCount(line, question, signal));
  const failed = onFailure((failure) => {
    if (failure.reason === "too-many") line.say(t("solver-too-many"));
    else line.warn(t("solver-not-counted", { message: engineText(failure) }), retry);
  });
  line.say(t("solver-counting"));
  line.during(ask("count", question, signal)).then(({ count }) => {
    const exact = question.rungs ? "solver-count-fitting" : "solver-count";
    line.say(t(Number.isSafeInteger(count) ? exact : "solver-count-about", { count }));
  }, failed);
}

/**
 * Words to avoid that were not understood, whether the ends are related, and the other ladders worth seeing.
 * @param {Solution} solution
 * @param {Record<string, string>} question
 */
function remarks({ unknown, related, everyday_steps, rare_steps }, { avoid }) {
  const lines = unknown.map(({ word, suggestions }) => {
    const line = note();
    const corrected = (/** @type {string} */ suggestion) => avoid.replace(wholeWord(word), (_, before) => before + suggestion);
    const buttons = suggestions.map((suggestion) => fillButton(form, suggestion, "avoid", corrected(suggestion)));
    line.warn(t("solver-nothing-to-avoid", { word }) + didYouMean(buttons), ...buttons);
    return line.element;
  });
  if (related) {
    const line = note();
    line.say(t("solver-related"));
    lines.push(line.element);
  }
  const offer = (/** @type {string} */ id, /** @type {number | null} */ steps, /** @type {string} */ vocabulary) =>
    steps ? [fillButton(form, t(id, { steps }), "vocabulary", menuValue(vocabulary))] : [];
  const offers = [...offer("solver-everyday", everyday_steps, "common"), ...offer("solver-rare", rare_steps, "all")];
  return [...lines, make("div", { class: "buttons" }, ...offers)];
}

/**
 * @param {Failure} failure
 * @param {Question} question
 * @param {AbortSignal} signal
 */
function showFailure(failure, question, signal) {
  const retry = button(t("try-again"), () => solve("push"));
  const suggestions = failure.argument === "rungs" ? rungSuggestions(failure) : suggestionButtons(form, failure);
  status.warn(engineText(failure) + didYouMean(suggestions), ...suggestions, ...(failure.isTemporary ? [retry] : []));
  status.element.scrollIntoView({ block: "nearest" });
  if (!about.no_reasons.includes(failure.reason)) return;

  const line = note();
  result.append(line.element);
  line.say(t("solver-looking"));
  const failed = onFailure((failure) => line.warn(t("solver-no-way-found", { message: engineText(failure) }), retry));
  line.during(ask("ways", question, signal)).then((/** @type {Way[]} */ ways) => {
    line.say(ways.length ? "" : t("solver-no-way"));
    result.append(make("div", { class: "buttons ways" }, ...ways.map(wayButton)));
  }, failed);
}

/** @param {Failure} failure about a word in one of the rungs */
function rungSuggestions({ suggestions, position }) {
  const corrected = (/** @type {string} */ word) => patterns().map((old, place) => (place === position ? word : old));
  return suggestions.map((word) => fillButton(form, word, "rungs", corrected(word).join(",")));
}

/** @param {Way} way */
function wayButton({ option, value, steps, cleared }) {
  const usual = () => t(`solver-way-${option}`, { value, rule: option === "rule" ? describeMove(value) : "" });
  const longer = () => t("solver-way-more-rungs", { rungs: steps - 1 });
  const change = cleared ? t("clear-rung", { number: cleared }) : option === "rungs" && value ? longer() : usual();
  return fillButton(form, t("solver-way", { change, steps }), option, option === "vocabulary" ? menuValue(value) : value);
}

/**
 * Matches a word with the character before it, since Safari before 16.4 has no lookbehind.
 * @param {string} word
 */
function wholeWord(word) {
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(`(^|[^\\p{L}\\p{M}])${literal}(?![\\p{L}\\p{M}])`, "u");
}
