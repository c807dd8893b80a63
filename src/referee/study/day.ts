import type { Tabletop } from "../tabletop.ts";

const SECONDS_A_DAY = 24 * 60 * 60;

/** An id for today: the GM's last request for a new day, and the whole days of world time since. */
export function currentDay(tabletop: Tabletop): string {
  const [request, began] = String(tabletop.setting("day")).split(" ");
  const days = (tabletop.worldTime() - (Number(began) || 0)) / SECONDS_A_DAY;
  // Turning the clock back a little doesn't end a day that the GM began.
  return `${request}+${request ? Math.trunc(days) : Math.floor(days)}`;
}
