import { strict } from "./strict.js";

const listeners = new Map();
let lastId = 0;

function callEach(name, args, stopsAtFalse) {
  for (const { id, fn, once } of listeners.get(name) ?? []) {
    if (once) Hooks.off(name, id);
    try {
      if (fn(...args) === false && stopsAtFalse) return false;
    } catch (error) {
      console.error(`Error in the hook ${name}`, error);
    }
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on(name, fn, { once = false } = {}) {
    listeners.set(name, [...(listeners.get(name) ?? []), { id: ++lastId, fn, once }]);
    return lastId;
  },
  once: (name, fn) => Hooks.on(name, fn, { once: true }),
  off: (name, id) =>
    void listeners.set(
      name,
      listeners.get(name).filter((each) => each.id !== id),
    ),
  call: (name, ...args) => callEach(name, args, true),
  callAll: (name, ...args) => callEach(name, args, false),
});
