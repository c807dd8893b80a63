import { onStage } from "./stage.ts";
import { userId } from "../../../sandbox/server/world.js";
import { act, close, move, moveFromMore } from "./steps.ts";

export async function gateway(table, stop) {
  table.world.update(`User.${userId("gm")}`, { "flags.gateway-and-go.welcomed": false });
  const [gm, one] = await table.joinAll("gm", "player1");
  await gm.seed(3);
  await stop("welcome", gm.window);
  await close(gm);
  await gm.api("openGateway");
  await stop("setup-empty", gm.window);
  await gm.select("Ilvane", "Sergeant");
  await gm.api("openGateway");
  await stop("setup-missing", gm.window);
  await act(gm.window.locator(".gg-place").nth(1), "preset", "competent");
  await gm.window.locator(".gg-shares").waitFor();
  await stop("setup", gm.window);
  await act(gm.window, "rules");
  await gm.page.locator(".gg-rules").waitFor();
  await stop("rules", gm.window);
  await close(gm);
  await close(gm);

  const id = await gm.start("gateway", ["Ilvane", "Orrin"]);
  await stop("challenge", one.card(id));
  await stop("tray", one.page.locator(".gg-tray"));
  await gm.dice("8 3 | 10 9 7 7 4 2 1 | 8 7 3 1 | 9 8 8 7 4 3 2 | 7 4 2 | 10 10 8 5 4 3 1");
  await move(one, id, "accept");
  for (let roll = 0; roll < 5; roll++) await move(gm, id, "roll");
  await stop("gateway", gm.card(id));
  await act(gm.card(id), "spending");
  await act(gm.card(id), "toggle", "menu");
  await stop("gateway-menu", gm.card(id));
  await act(gm.card(id), "spending");
  await moveFromMore(gm, id, "playOut");
  await table.settled(id);
  await gm.card(id).locator(".gg-ending-notes").first().waitFor();
  await stop("gateway-over", gm.card(id));
  await act(gm.card(id), "toggle", "log");
  await stop("gateway-log", gm.card(id));
  await moveFromMore(gm, id, "takeBack");
  await one.api("openGame", id);
  await act(one.window, "toggle", "log");
  await stop("game-window", one.window);

  await gm.dice("1 2 2 2 2 2 2 2 2 2 | 1 2 2 2 2 2");
  const embarrassment = await gm.start("guardian-gate", ["Maro", "Abbess"], {
    firstAttacker: 0,
    private: true,
  });
  await stop("embarrassment", gm.card(embarrassment));
  table.world.update(`ChatMessage.${embarrassment}`, { "flags.gateway-and-go.unverified": true });
  await gm.card(embarrassment).locator("[data-gg=adopt]").waitFor();
  await stop("unverified", gm.card(embarrassment));
  table.world.update(`ChatMessage.${embarrassment}`, { "flags.gateway-and-go.match": '{"version":9}' });
  await gm.card(embarrassment).locator(".gg-problem").waitFor();
  await stop("fault", gm.card(embarrassment));
}

export async function variants(table, stop) {
  const gm = await table.join("gm");
  await gm.seed(5);
  table.world.update(table.uuid("Pell"), {
    name: "Ragara Pell, Third of Her Name and Keeper of the Eastern Accounts",
    img: "missing.png",
  });
  await gm.select("Ilvane", "Orrin", "Maro");
  await gm.api("openGateway");
  await act(gm.window, "variant", "hunting-cat");
  await stop("setup-cat", gm.window);
  await close(gm);
  await gm.dice("9 1 1 1 1 1");
  const cat = await gm.start("hunting-cat", ["Ilvane", "Orrin", "Maro", "Abbess", "Pell", "Cadet"]);
  await stop("hunting-cat-start", gm.card(cat));
  await gm.dice("10 10 8 8 7 2 2 | 7 2 2 2 2 | 10 10 8 8 7 2 2");
  for (let roll = 0; roll < 3; roll++) await move(gm, cat, "roll");
  await stop("hunting-cat", gm.card(cat));
  await moveFromMore(gm, cat, "playOut");
  await stop("hunting-cat-over", gm.card(cat));

  const frog = await gm.start("spirit-frog", ["Orrin"]);
  await gm.dice("10 10 8 7 3 2 1 | 10 10 9 8 4 3 2");
  for (let roll = 0; roll < 2; roll++) await move(gm, frog, "roll");
  await stop("spirit-frog", gm.card(frog));

  const downtime = await gm.start("gateway", ["Orrin", "Maro"], { downtime: 30 });
  await table.settled(downtime);
  await stop("downtime", gm.card(downtime));
  await stop("full", gm.page.locator(".chat-message:has([data-gg=claim])").last());
  await gm.api("openRecord", table.uuid("Orrin"));
  await act(gm.window, "unused");
  await act(gm.window, "correct", "lore");
  await stop("record", gm.window);
  for (const page of ["results", "history"]) {
    await act(gm.window, "page", page);
    await stop(`record-${page}`, gm.window);
  }
  await gm.reload();
  await stop("short", gm.card(cat));
}

export async function go(table, stop) {
  const [gm, one] = await table.joinAll("gm", "player1");
  await one.target("Kenta");
  await one.api("openGo");
  await stop("setup-go", one.window);
  await close(one);
  const id = await gm.start("go", ["Haruna", "Kenta"]);
  await move(one, id, "accept");
  await gm.dice("10 8 4 3 2 1 6 | 7 5 2 1 | 9 6 3 2 1 | 8 5 3 1 | 9 8 4 2 1");
  await move(one, id, "roll");

  await stop("go-opening", one.card(id));
  await move(one, id, "learn");
  await stop("go-pick", one.card(id));
  await move(one, id, "pick", "void");
  for (const [action, value] of [
    ["roll"],
    ["learn"],
    ["pick", "willpower"],
    ["roll"],
    ["roll"],
    ["roll"],
    ["pass"],
  ])
    await move(gm, id, action, value);
  await one.sees(id);
  await stop("go", one.card(id));
  await gm.dice("8 6 3 2 1 | 9 6 4 3 2 1 | 10 7 3 1 5");
  for (let roll = 0; roll < 3; roll++) await move(gm, id, "roll");
  await stop("go-over", gm.card(id));
  await onStage(one, id, stop, "stage-go");
}
