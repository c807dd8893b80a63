import { afterEach, expect, test, vi } from "vitest";
import { t } from "../../src/text/localize.ts";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["fr", "Aki", "plus qu’Aki, près d’Aki"],
  ["fr", "Émi", "plus qu’Émi, près d’Émi"],
  ["fr", "Bunta", "plus que Bunta, près de Bunta"],
  ["es", "Aki", "plus que Aki, près de Aki"],
])("in %s, a text is filled in with %s", (lang, name, text) => {
  const format = () => `plus que ${name}, près de ${name}`;
  vi.stubGlobal("game", { i18n: { lang, format } });
  expect(t("card.line", { name })).toBe(text);
});
