// Days, as YYYY-MM-DD. The player's day turns at midnight in the device's time zone.

const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/**
 * A time, with the minutes by which the player's clock was then ahead of UTC.
 * @typedef {{time: number, offset: number}} Moment
 */

/**
 * @param {number} time
 * @returns {Moment}
 */
export function momentAt(time) {
  return { time, offset: -new Date(time).getTimezoneOffset() };
}

/** @param {Moment} moment */
export function dayOf({ time, offset }) {
  return new Date(time + offset * MINUTE_MS).toISOString().slice(0, "YYYY-MM-DD".length);
}

export function today() {
  return dayOf(momentAt(Date.now()));
}

/**
 * @param {unknown} text
 * @returns {text is string}
 */
export function isDay(text) {
  return typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}

/**
 * @param {string} day
 * @param {number} days
 */
export function addDays(day, days) {
  return dayOf({ time: Date.parse(day) + days * DAY_MS, offset: 0 });
}

export function timeUntilTomorrow() {
  const midnight = new Date().setHours(24, 0, 0, 0);
  const minutes = Math.ceil((midnight - Date.now()) / MINUTE_MS);
  return { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
}

/**
 * Calls back each minute while the page is visible, and when it becomes visible again.
 * @param {() => void} listener
 */
export function onTimePassing(listener) {
  const ifVisible = () => document.hidden || listener();
  setInterval(ifVisible, MINUTE_MS);
  document.addEventListener("visibilitychange", ifVisible);
}
