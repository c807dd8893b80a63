import { setTimeout } from "node:timers/promises";
import { ID, worldLoaded } from "./join.js";

const PATIENCE_MS = 30_000;

/** Runs in the page. Deletes what carries the run's mark or points to something that does, and names what is left. */
async function deleteMarked([id, mark]) {
  // A draft's name is only in its flags.
  const isMarked = ({ name, flags }) => name.startsWith(mark) || String(flags[id]?.tournament).includes(mark);
  const clues = [
    mark,
    ...[game.journal, game.actors].flatMap((all) => all.filter(isMarked).map((each) => each.id)),
  ];
  const left = () => [
    // A tournament goes first, since it would deal its deleted cards again.
    ...game.journal.filter(isMarked),
    ...game.messages.filter(({ flags }) =>
      clues.some((clue) => JSON.stringify(flags[id] ?? "").includes(clue)),
    ),
    ...game.scenes.filter(isMarked),
    ...game.actors.filter(isMarked),
  ];
  // The referee may still be answering a deletion, so it ends only after a pass that found nothing.
  for (let pass = 0; pass < 5 && left().length > 0; pass++) {
    for (const each of left()) {
      // A game in progress would get its card back.
      if (each.flags[id]?.match)
        await game.modules
          .get(id)
          .api.cancelGame(each.id)
          .catch(() => undefined);
      await each.delete().catch(() => undefined);
    }
    await new Promise((resolve) => globalThis.setTimeout(resolve, 500));
  }
  return left().map(({ uuid }) => uuid);
}

export async function cleanUp(page, mark) {
  const attempt = async () => {
    // Test this world removes its own documents as it ends.
    await page.locator(".gg-self-test[aria-busy]").waitFor({ state: "detached" });
    const silence = setTimeout(PATIENCE_MS, null, { ref: false });
    const left = await Promise.race([page.evaluate(deleteMarked, [ID, mark]), silence]);
    if (!left) throw new Error("The world doesn't answer.");
    if (left.length > 0) throw new Error(`These could not be deleted: ${left.join(", ")}.`);
  };
  // A page that has lost its connection gets it back by loading again.
  await attempt()
    .catch(() =>
      page
        .reload()
        .then(() => worldLoaded(page))
        .then(attempt),
    )
    .catch((error) => {
      throw new Error(`${error.message}\nDelete by hand whatever is named "${mark}".`);
    });
}
