// The solver's form: its menus, and the question that it holds.

import { about } from "../site.js";
import { linkTo } from "../state/links.js";
import { capitalized, sentence, t } from "../text/catalog.js";
import { lettersOf, wordAttributes } from "../text/letters.js";
import { describeMove } from "../text/messages.js";
import { byId } from "../widgets/dom.js";
import { field, setOptions, showField } from "../widgets/forms.js";
import { patternRows } from "./patterns.js";

export const NAME = "solver";
const FIELDS = ["from", "to", "rule", "vocabulary", "spelling", "avoid", "rungs"];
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
  if (about.english) [field(form, "from").placeholder, field(form, "to").placeholder] = ["stone", "money"];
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
  field(form, "stepwise").checked = link.has("stepwise");
  redrawForm();
}

/**
 * The fields that are not empty, as options of a request.
 * @returns {Record<string, string>}
 */
export function readForm() {
  return Object.fromEntries(FIELDS.map((name) => [name, field(form, name).value.trim()]).filter(([, value]) => value));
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

  const [from, to] = ["from", "to"].map((name) => lettersOf(field(form, name).value.trim()).length);
  const width = from || to || USUAL_LETTERS;
  // A rung that was typed for other ends keeps all its letters.
  const fits = known.every((pattern) => pattern === "_" || lettersOf(pattern).length === width);
  const save = (/** @type {string[]} */ values) => {
    field(form, "rungs").value = values.join(",");
    form.dispatchEvent(new Event("input"));
  };
  const rows = patternRows(known, { width, isFixed: fits && !rule.startsWith("edit") }, save, byId("solver-solve"));
  byId("solver-rungs").replaceChildren(...(known.length ? [rows] : []));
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
