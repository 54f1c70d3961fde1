// Days, as YYYY-MM-DD. They are in UTC, so that everybody has the same daily puzzle at the same time.

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** @param {number} time */
export function dayOf(time) {
  return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}

export function today() {
  return dayOf(Date.now());
}

/**
 * @param {string} day
 * @param {number} days
 */
export function addDays(day, days) {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function formatDay(day, parts = { day: "numeric", month: "long", year: "numeric" }) {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

export function timeUntilTomorrow() {
  const minutes = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / MINUTE_MS);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/**
 * Calls back each minute, and when a tab that may have slept is seen again.
 * @param {() => void} listener
 */
export function onTimePassing(listener) {
  setInterval(listener, MINUTE_MS);
  document.addEventListener("visibilitychange", listener);
}
