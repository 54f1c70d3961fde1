// The page's text. The engine parses a catalogue in Fluent syntax (src/language/catalog.rs), and this module formats its entries.

/** @import { Catalog, CatalogPart } from "../types.js" */

/**
 * The values of a message's variables. A Date is shown as its day in UTC.
 * @typedef {Record<string, string | number | Date | Node | undefined>} Values
 */

const gameName = document.querySelector('meta[name="application-name"]')?.getAttribute("content") ?? "";

/**
 * Until the catalogue has come, there is only the text that index.html holds.
 * @type {Catalog["entries"]}
 */
let entries = Object.fromEntries(
  marked("data-text").flatMap(([{ textContent }, id]) => (textContent ? [[id, [textContent]]] : [])),
);
let locale = document.documentElement.lang;

/**
 * Puts the page in the catalogue's language, and fills in each element that names a message.
 * @param {Catalog} catalog
 */
export function useCatalog(catalog) {
  entries = catalog.entries;
  locale = t("locale");
  Object.assign(document.documentElement, { lang: catalog.language, dir: t("direction") });
  for (const [element, id] of marked("data-text")) element.textContent = t(id);
  for (const [element, id] of marked("data-label")) {
    element.setAttribute("aria-label", t(id));
    if (element.matches(".icon")) element.setAttribute("title", t(id));
  }
}

/** @param {string} id */
export function hasMessage(id) {
  return Object.hasOwn(entries, id);
}

/**
 * A message as text.
 * @param {string} id
 * @param {Values} [values]
 */
export function t(id, values) {
  return parts(id, values).join("");
}

/**
 * A message whose values may be elements, as the children of another element.
 * @param {string} id
 * @param {Values} [values]
 * @returns {(string | Node)[]}
 */
export function parts(id, values = {}) {
  if (!hasMessage(id)) throw new Error(`the catalogue has no message "${id}"`);
  return entries[id].flatMap((part) => format(part, { name: gameName, ...values }));
}

/**
 * Words in quotation marks, joined by "and" or by "or".
 * @param {string[]} words
 * @param {"conjunction" | "disjunction"} type
 */
export function quotedList(words, type) {
  return listOf(
    words.map((word) => t("quoted", { word })),
    type,
  );
}

/**
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} type
 */
export function listOf(items, type) {
  return new Intl.ListFormat(locale, { type }).format(items);
}

/** @param {number} number */
export function formatNumber(number) {
  return number.toLocaleString(locale);
}

/** @param {string} text */
export function capitalized(text) {
  return text.replace(/^\p{Ll}/u, (first) => first.toLocaleUpperCase(locale));
}

/**
 * A clause, with a capital and a full stop. A whole sentence stays as it is.
 * @param {string} text
 */
export function sentence(text) {
  return capitalized(text) + (/[\p{Sentence_Terminal}…]$/u.test(text) ? "" : t("full-stop"));
}

/**
 * @param {CatalogPart} part
 * @param {Values} values
 * @returns {(string | Node)[]}
 */
function format(part, values) {
  if (typeof part === "string") return [part];
  if ("reference" in part) return parts(part.reference, values);
  if ("select" in part) {
    const value = values[part.select];
    const category = typeof value === "number" ? new Intl.PluralRules(locale).select(value) : part.default;
    const key = [String(value), category].find((name) => Object.hasOwn(part.variants, name)) ?? part.default;
    return part.variants[key].flatMap((inner) => format(inner, values));
  }
  const value = values[part.variable];
  if (typeof value === "number") return [new Intl.NumberFormat(locale, part.options ?? {}).format(value)];
  if (value instanceof Date) {
    // The page's months are Gregorian, though some languages, such as Persian, have another calendar by default.
    return [new Intl.DateTimeFormat(locale, { ...part.options, timeZone: "UTC", calendar: "gregory" }).format(value)];
  }
  // As in Fluent itself, a variable with no value shows its name.
  return [value ?? `{$${part.variable}}`];
}

/**
 * The elements that have an attribute, each with its value.
 * @param {string} attribute
 * @returns {[Element, string][]}
 */
function marked(attribute) {
  return Array.from(document.querySelectorAll(`[${attribute}]`), (element) => [
    element,
    element.getAttribute(attribute) ?? "",
  ]);
}
