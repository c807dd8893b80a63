// The module's own watch for edits that cross a write, on a world's changes in place of Foundry's hooks.

import { watchHandEdits } from "../../../src/foundry/hand-edits.ts";

export function watchEdits(world, actor, update, hasArrived) {
  const withHooks = (job) => {
    globalThis.Hooks = {
      on: (_, hook) => (world.actorHooks.add(hook), hook),
      off: (_, hook) => world.actorHooks.delete(hook),
    };
    try {
      return job();
    } finally {
      delete globalThis.Hooks;
    }
  };
  const stop = withHooks(() => watchHandEdits(actor, update, hasArrived));
  return () => withHooks(stop);
}
