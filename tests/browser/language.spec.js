import { readCatalogues } from "../../scripts/site/strings.js";
import { expect, test } from "./support/fixtures.js";

const { ja } = readCatalogues();

test("the Japanese font is fetched only when the language is chosen, and the choice is kept", async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open();
  await game.button("Settings").click();
  expect(fetched.join()).not.toMatch(/\bja\./);
  await game.choose({ Language: "日本語" });
  await expect(game.dialog).toHaveAccessibleName(ja["settings.title"]);
  expect(fetched.join()).toContain("regular-ja.");
  await game.reload();
  await expect(game.status).toContainText(ja["status.yourMove"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
});

test("a language that cannot be fetched is told, and the old one stays", async ({ game, page }) => {
  await page.route("**/regular-ja.*", (route) => route.abort());
  await game.open();
  await game.button("Settings").click();
  await game.choose({ Language: "日本語" });
  await expect(game.alert).toContainText("could not be downloaded");
  await game.reload();
  await expect(game.status).toContainText("Your move");
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("the installed app has a Japanese name", async ({ game, page, context }) => {
    await game.open();
    const { data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(JSON.parse(data)).toMatchObject({ name: "リバーシ", short_name: "リバーシ", lang: "ja", start_url: "./" });
  });

  test("the page is Japanese, and only other text takes glyphs from the browser", async ({ game, page }) => {
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.borrowed = "";
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.borrowed += text;
        fillText.call(this, text, ...place);
      };
    });
    await game.open();
    await expect(game.status).toContainText(ja["status.yourMove"]);
    expect(await page.evaluate(() => window.borrowed)).toBe("");
    await game.open("white=한汉");
    await expect(game.alert).toContainText("한汉");
    await expect.poll(() => page.evaluate(() => window.borrowed)).toMatch(/^[한汉]{2}$/);
    await game.expectAccessible();
  });
});
