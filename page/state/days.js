// Days, as YYYY-MM-DD. The player's day turns at midnight in the device's time zone.

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/**
 * A time, with the minutes by which the player's clock was then ahead of UTC.
 * @typedef {{time: number, offset: number}} Moment
 */

/**
 * @typedef {object} Clock
 * @property {() => number} now
 * @property {(time: number) => number} offsetAt the minutes by which the player's clock is ahead of UTC at a time
 */

/**
 * @param {Clock} clock
 * @returns {Moment}
 */
export function momentOn(clock, time = clock.now()) {
  return { time, offset: clock.offsetAt(time) };
}

/** @param {Moment} moment */
export function dayOf({ time, offset }) {
  return new Date(time + offset * MINUTE_MS).toISOString().slice(0, "YYYY-MM-DD".length);
}

/**
 * The player's day at a time, which is today by default.
 * @param {Clock} clock
 */
export function dayOn(clock, time = clock.now()) {
  return dayOf(momentOn(clock, time));
}

/**
 * @param {unknown} text
 * @returns {text is string}
 */
export function isDay(text) {
  // Some browsers read 31 February as a day in March.
  return typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));
}

/**
 * @param {string} day
 * @param {number} days
 */
export function addDays(day, days) {
  return dayOf({ time: Date.parse(day) + days * DAY_MS, offset: 0 });
}

/** @param {Clock} clock */
export function timeUntilTomorrow(clock) {
  const midnightInUtc = Date.parse(addDays(dayOn(clock), 1));
  // The clocks may change before midnight, so the offset is the one at about that time.
  const offset = clock.offsetAt(midnightInUtc - clock.offsetAt(clock.now()) * MINUTE_MS);
  const minutes = Math.max(0, Math.ceil((midnightInUtc - clock.now()) / MINUTE_MS) - offset);
  return { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
}
