// Making and finding elements. Text only ever becomes text nodes, never markup.

import { formatNumber, t } from "../text/catalog.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string>} attributes
 */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => action());
  return element;
}

/**
 * Numbers side by side, each with its name.
 * @param {Record<string, number | string>} figures by the messages that name them
 */
export function figureList(figures) {
  const pairs = Object.entries(figures).map(([name, figure]) =>
    make("div", {}, make("dt", {}, t(name)), make("dd", {}, typeof figure === "number" ? formatNumber(figure) : figure)),
  );
  return make("dl", { class: "figures" }, ...pairs);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => action());
}

/**
 * Lets the buttons inside an element be pressed without taking the focus from the word being typed.
 * @param {HTMLElement} element
 */
export function keepFocus(element) {
  element.addEventListener("mousedown", (event) => event.preventDefault());
}

/** Whether the main way to point is a finger. */
export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}
