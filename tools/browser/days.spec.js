// A daily belongs to its date, and a streak follows the player's own days.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { button, expectStatistics, link, open, result, solveGolf, status, textbox, visitGolf } from "./player.js";

test("a daily with the same words as an earlier game is a new game", async ({ page, withWords }) => {
  // This list has one puzzle, either way round, so three days must repeat it.
  const url = await withWords("gato pato pata");
  for (const ends of ["from=gato&to=pata", "from=pata&to=gato"]) {
    await page.goto(`${url}#golf?${ends}`);
    await expect(textbox(page, "Stroke 1")).toBeVisible();
    await solveGolf(page);
  }
  for (const date of ["2027-03-27", "2027-03-28", "2027-03-29"]) {
    await page.clock.setFixedTime(`${date}T12:00:00Z`);
    await page.goto(`${url}#golf`);
    await expect(page).toHaveURL(new RegExp(`date=${date}`));
    await solveGolf(page);
  }
  await expectStatistics(page, "Golf", "Played5Solved5Streak3");
});

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("three days running are a streak of three, also over a change of the clocks", async ({ page }) => {
    for (const time of ["2027-03-12T12:30-05:00", "2027-03-13T20:30-05:00", "2027-03-14T20:30-04:00"]) {
      await visitGolf(page, time, time.slice(0, 10));
      await solveGolf(page);
    }
    await expect(result(page)).toContainText("Streak: 3 days. The next daily puzzle is in 3 h 30 min.");
  });

  test("a daily opened at 23:58 and begun at 00:01 counts, and the morning opens on today's", async ({ page }) => {
    await visitGolf(page, "2027-03-28T23:58-04:00", "2027-03-28");
    await page.clock.setFixedTime("2027-03-29T00:01-04:00");
    await page.reload();
    await solveGolf(page);
    await expect(result(page)).toContainText("Streak: 1 day");

    await page.clock.setFixedTime("2027-03-29T08:00-04:00");
    await page.reload();
    await expect(page.getByRole("heading", { name: "Daily, 29 Mar" })).toBeVisible();
    await solveGolf(page);
    await expect(result(page)).toContainText("Streak: 2 days");
  });

  test("a tab left open overnight moves on, and leads back to an unfinished daily", async ({ page }) => {
    await visitGolf(page, "2027-03-28T22:00-04:00", "2027-03-28");
    await button(page, "Hint").click();
    await expect(page.locator(".scorecard")).toContainText("Hints1");
    await page.clock.setFixedTime("2027-03-29T08:00-04:00");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page.getByRole("heading", { name: "Daily, 29 Mar" })).toBeVisible();
    await status(page).getByRole("link", { name: "Go back to it" }).click();
    await expect(page.getByText("This is the puzzle of 28 March 2027")).toBeVisible();
    await expect(page.locator(".scorecard")).toContainText("Hints1");
  });

  test("a link from a friend who is a day ahead is free play, and leaves that daily to come", async ({ page }) => {
    await visitGolf(page, "2027-03-29T12:00-04:00", "2027-03-29");
    const shared = page.url();
    await visitGolf(page, "2027-03-28T20:00-04:00", "2027-03-28");
    await page.goto(shared);
    await expect(page.getByRole("heading", { name: "Free play" })).toBeVisible();
    await solveGolf(page);
    await visitGolf(page, "2027-03-29T12:00-04:00", "2027-03-29");
    await expect(textbox(page, "Stroke 1")).toBeVisible();
  });
});

test.describe("on a journey", () => {
  test("a date that a flight skips breaks no streak, and a day that is missed does", async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    const days = [
      ["America/Los_Angeles", "2027-06-14T09:00-07:00", 1],
      ["Australia/Sydney", "2027-06-16T08:00+10:00", 2],
      ["America/Los_Angeles", "2027-06-17T09:00-07:00", 3],
      ["America/Los_Angeles", "2027-06-19T09:00-07:00", 1],
    ];
    for (const [timezoneId, time, streak] of days) {
      await session.send("Emulation.setTimezoneOverride", { timezoneId });
      await page.clock.setFixedTime(time);
      await open(page, "#golf");
      await expect.poll(async () => (await link(page)).date).toBe(time.slice(0, 10));
      await solveGolf(page);
      await expect(result(page)).toContainText(`Streak: ${streak} day`);
    }
  });
});
