import { act, close, field, move, moveFromMore } from "./steps.ts";

/** A user's own words, which the check for hard-coded text must not take for ours. */
export const TYPED = {
  title: "The salon game",
  stakes: "Command of the Fourth Legion",
  wager: "my second-best fan",
};

export async function onStage(tab, id, stop, name) {
  await act(tab.card(id), "stage");
  await tab.page.locator(`.gg-stage[data-revision="${tab.table.match(id).revision}"]`).waitFor();
  await stop(name, tab.window);
  await close(tab);
}

export async function stage(table, stop) {
  const [gm, two] = await table.joinAll("gm", "player2");
  await gm.seed(3);
  await gm.dice("10 10 8 8 7 4 2 | 9 6 6 5 4 4 3 3 2 1 | 10 10 9 8 7 5 3 | 8 7 6 5 5 4 3 2 2");
  const id = await gm.start("gateway", ["Ilvane", "Maro"], {
    firstAttacker: 0,
    title: TYPED.title,
    stakes: TYPED.stakes,
  });
  await act(two.card(id), "toggle", "backing");
  await field(two.card(id), "wager").fill(TYPED.wager);
  await stop("backing", two.card(id));
  await act(two.card(id), "back");
  await two.card(id).locator(".gg-backers").waitFor();
  for (let roll = 0; roll < 2; roll++) await move(gm, id, "roll");
  await onStage(gm, id, stop, "stage");

  await gm.dice("9 1 1 1 1 1");
  const cat = await gm.start(
    "hunting-cat",
    ["Ilvane", "Orrin", "Maro", "Abbess", "Pell", "Cadet"].map((name) => ({ name, builtIn: false })),
  );
  await move(two, cat, "accept");
  await onStage(gm, cat, stop, "stage-hunting-cat");
  await onStage(gm, await gm.start("guardian-gate", ["Orrin", "Pell"]), stop, "stage-challenge");
  await onStage(gm, await gm.start("spirit-frog", ["Ilvane"]), stop, "stage-spirit-frog");

  await moveFromMore(gm, id, "playOut");
  await table.settled(id);
  await stop("ending-line", two.page.locator(".chat-message:has(.gg-ended)"));
  await onStage(two, id, stop, "stage-over");
}
