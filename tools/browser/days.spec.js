// What the page shows as the day turns. state/days.test.js has the rules of streaks.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { button, expectStatistics, result, solveGolf, status, visitGolf } from "./player.js";

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("a daily opened at 23:58 and begun at 00:01 counts, and the morning opens on today's", async ({ page }) => {
    await visitGolf(page, "2027-03-27T20:30-04:00", "2027-03-27");
    await solveGolf(page);
    await expect(result(page)).toContainText("Streak: 1 day. The next daily puzzle is in 3 h 30 min.");
    await visitGolf(page, "2027-03-28T23:58-04:00", "2027-03-28");
    await page.clock.setFixedTime("2027-03-29T00:01-04:00");
    await page.reload();
    await expectStatistics(page, "Golf", "Solved1Streak1");
    await solveGolf(page);
    await expect(result(page)).toContainText("Streak: 2 days");

    await page.clock.setFixedTime("2027-03-29T08:00-04:00");
    await page.reload();
    await expect(page.getByRole("heading", { name: "Daily, 29 Mar" })).toBeVisible();
    await solveGolf(page);
    await expect(result(page)).toContainText("Streak: 3 days");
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

});
