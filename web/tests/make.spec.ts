import { expect } from "@playwright/test";
import { editor, FARMER, FILE, play, press, said, test, verdict, view } from "./page";

test("the farmer is made from nothing, and played", async ({ page }) => {
  await page.goto(FILE);
  await press(page, "Puzzles");
  await press(page, "Blank puzzle");
  await expect(verdict(page)).toHaveText("Tap a figure to add the first traveller.");
  await page.getByLabel("Title").pressSequentially("Market day");
  for (const figure of ["farmer", "wolf", "goat", "cabbage"]) await press(page, `Add ${figure}`);
  await expect(verdict(page)).toContainText("Solved in 5");
  await press(page, "may not be with");
  await press(page, "may not be with");
  await page.getByRole("group", { name: "Rule 2" }).getByLabel("Whom").selectOption("wolf");
  await expect(verdict(page)).toContainText("Solved in 7");
  await page.getByLabel("Seats").fill("1");
  await expect(verdict(page)).toContainText("Impossible");
  await view(page, "Edit");
  await view(page, "Make");
  await press(page, "Undo");
  await expect(page.getByLabel("Seats")).toHaveValue("2");
  await press(page, "Play it");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Market day");
  await play(page, FARMER);
  await expect(said(page)).toContainText("A best plan!");
});

test("the form keeps what it cannot show", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=floors&view=make`);
  await expect(page.getByRole("group", { name: "Rule 1" })).toContainText("Kept as written");
  await page.getByRole("group", { name: "chip" }).getByLabel("Name").fill("wafer");
  await expect(page.getByRole("group", { name: "Rule 1" })).toContainText("wafer");
  await view(page, "Edit");
  for (const kept of ["# Source", `start = ["floor2", "floor3"]`, `{ en = "wafer", zh = "芯片" }`])
    await expect(editor(page)).toContainText(kept);
});
