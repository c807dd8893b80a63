import { onlyOptions, strict } from "./strict.js";

/** Every sound so far, for tests. The sandbox has none of Foundry's sound files, and so is silent. */
export const played = [];

/** A browser allows no sound before the user's first gesture. */
export const audio = strict("game.audio", { locked: true });
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => (audio.locked = false), { capture: true });

export const AudioHelper = strict("AudioHelper", {
  async play(data, broadcast) {
    onlyOptions("a sound", data, ["src", "volume", "channel"]);
    if (broadcast) throw new Error("The sandbox broadcasts no sound");
    played.push(data);
  },
});
