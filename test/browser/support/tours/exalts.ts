import { castOf } from "../../../sandbox/server/casts.js";
import { onStage } from "./stage.ts";
import { act, close, field, move, moveFromMore } from "./steps.ts";

export async function exalts(table, stop) {
  const [{ actor: dragon }, { actor: solar }] = castOf("exalted2e", { powers: true }).slice(-2);
  for (const actor of [dragon, solar]) table.world.create("Actor", actor);
  table.world.update(table.uuid("Orrin"), {
    "system.exaltType": "mortal",
    "system.willpower": { value: 5, max: 5 },
  });
  const gm = await table.join("gm");
  const id = await gm.start("gateway", [{ name: "Ember", builtIn: false }, "Orrin"], { firstAttacker: 0 });
  const card = gm.card(id);
  await stop("exalt", card);
  await act(card, "spending");
  await field(card, "willpower").selectOption("valor");
  for (const chip of ["0-1", "2-1", "3-0"]) await act(card, "choose", chip);
  await stop("exalt-spending", card);
  await act(card, "toggle", "rare");
  await stop("exalt-options", card);
  await onStage(gm, id, stop, "stage-exalt");
  await act(card, "toggle", "rare");
  await gm.dice(`7 7 ${"2 ".repeat(13)} | 7 7 7 2 | 1 2 2 2 2 2 2`);
  await move(gm, id, "roll");
  await stop("mortal", card);
  await move(gm, id, "roll");
  await move(gm, id, "roll");
  await stop("exalt-reroll", card);
  await moveFromMore(gm, id, "playOut");
  await table.settled(id);
  await stop("exalt-bill", card);

  await gm.api("openGateway");
  await gm.window.locator(".gg-place select").first().selectOption(table.uuid("Ember"));
  await gm.window.locator(".gg-place").nth(1).locator("select").first().selectOption(table.uuid("Verath"));
  await act(gm.window, "edit");
  await act(gm.window, "powers");
  await stop("setup-powers", gm.window);
  await close(gm);
}
