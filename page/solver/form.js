// The solver's form: its menus, and the question that it holds.

import { about } from "../site.js";
import { linkTo } from "../state/links.js";
import { capitalized, sentence, t } from "../text/catalog.js";
import { lettersOf, wordAttributes } from "../text/letters.js";
import { describeMove } from "../text/messages.js";
import { byId } from "../widgets/dom.js";
import { field, setOptions, showField } from "../widgets/forms.js";
import { isPattern, patternRows } from "./patterns.js";

export const NAME = "solver";
const FIELDS = ["from", "to", "rule", "vocabulary", "spelling", "avoid", "rungs"];
const ENDS = ["from", "to"];
const ANY_WORD = "_";
const MOST_RUNGS = 20;
/** The tiles of a rung before either end is typed. */
const USUAL_LETTERS = 4;

export const form = byId("solver-form");

export function setUpForm() {
  const rules = about.rules.map((rule) => {
    const [edits, anagrams] = rule.split("+");
    return option(rule, capitalized(t(anagrams ? "solver-rule-anagrams" : "solver-rule-edits", { edits })));
  });
  setOptions(field(form, "rule"), rules, about.rule);
  const hasRareWords = about.vocabularies.includes("standard");
  const usual = t("solver-words", { vocabulary: hasRareWords ? "usual" : "all" });
  const others = about.vocabularies.filter((name) => hasRareWords || name !== "all");
  const vocabularies = others.map((vocabulary) => option(vocabulary, t("solver-words", { vocabulary })));
  setOptions(field(form, "vocabulary"), [["", usual], ...vocabularies]);
  showField(form, "rule", about.rules.length > 1);
  showField(form, "vocabulary", about.vocabularies.length > 1);
  showField(form, "spelling", about.has_spellings);
  for (const name of ["from", "to", "avoid"]) {
    for (const [attribute, value] of Object.entries(wordAttributes())) field(form, name).setAttribute(attribute, value);
  }

  for (const name of ["from", "to", "rule"]) field(form, name).addEventListener("input", redrawForm);
  field(form, "count").addEventListener("input", () => {
    const known = patterns();
    const length = Number(field(form, "count").value);
    field(form, "rungs").value = Array.from({ length }, (_, place) => known[place] ?? "_").join(",");
    redrawForm();
  });
}

/** @param {URLSearchParams} link */
export function fillForm(link) {
  for (const name of FIELDS) {
    const control = field(form, name);
    control.value = link.get(name) ?? "";
    // A menu that lacks the link's value goes back to its default.
    if (!control.value) control.value = name === "rule" ? about.rule : "";
  }
  for (const name of ENDS) if (link.get(name) === ANY_WORD) field(form, name).value = "";
  for (const name of ["any-order", "stepwise"]) field(form, name).checked = link.has(name);
  redrawForm();
}

/**
 * The fields that are not empty, as options of a request. With rungs, an empty end is any word.
 * @returns {Record<string, string>}
 */
export function readForm() {
  const given = FIELDS.map((name) => [name, field(form, name).value.trim()]).filter(([, value]) => value);
  if (patterns().length === 0) return Object.fromEntries(given);
  if (field(form, "any-order").checked) given.push(["any-order", "true"]);
  return { from: ANY_WORD, to: ANY_WORD, ...Object.fromEntries(given) };
}

/** The link that asks the form's question. */
export function formLink() {
  const question = readForm();
  const stepwise = field(form, "stepwise").checked;
  return linkTo(NAME, { ...question, rule: question.rule !== about.rule && question.rule, stepwise });
}

/** What the user knows of each rung between the ends. */
export function patterns() {
  return field(form, "rungs").value.split(",").filter(Boolean);
}

/** Brings the rows of tiles and the rule's description into line with the fields. */
export function redrawForm() {
  const [rule, known] = [field(form, "rule").value, patterns()];
  byId("solver-move").textContent = sentence(describeMove(rule));
  const counts = Array.from({ length: Math.max(MOST_RUNGS, known.length) }, (_, place) => String(place + 1));
  const options = [option("0", t("solver-count-any")), ...counts.map((count) => option(count, count))];
  setOptions(field(form, "count"), options, String(known.length));

  showField(form, "any-order", known.length > 0);
  ENDS.forEach((name, end) => {
    const example = about.english ? ["stone", "money"][end] : "";
    field(form, name).required = known.length === 0;
    field(form, name).placeholder = known.length ? t("solver-any-word") : example;
  });

  const [from, to] = ENDS.map((name) => lengthOf(field(form, name).value.trim()));
  const width = from || to || Math.max(0, ...known.map(lengthOf)) || USUAL_LETTERS;
  // A rung that was typed for other ends keeps all its letters, and with no end a rung may have any number.
  const fits = from + to > 0 && known.every((pattern) => [0, width].includes(lengthOf(pattern)));
  const save = (/** @type {string[]} */ values) => {
    field(form, "rungs").value = values.join(",");
    form.dispatchEvent(new Event("input"));
  };
  const rows = patternRows(known, { width, isFixed: fits && !rule.startsWith("edit") }, save, byId("solver-solve"));
  byId("solver-rungs").replaceChildren(...(known.length ? [rows] : []));
}

/**
 * The letters of a word or a pattern, or 0 if it stands for any word.
 * @param {string} pattern
 */
function lengthOf(pattern) {
  const letters = lettersOf(pattern);
  return letters.length === 1 && isPattern(pattern) ? 0 : letters.length;
}

/**
 * The menu's value for a vocabulary. One that it lacks holds the same words as its default.
 * @param {string} vocabulary
 */
export function menuValue(vocabulary) {
  return field(form, "vocabulary").querySelector(`[value="${vocabulary}"]`) ? vocabulary : "";
}

/**
 * @param {string} value
 * @param {string} label
 * @returns {[string, string]}
 */
function option(value, label) {
  return [value, label];
}
