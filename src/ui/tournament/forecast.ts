import { at } from "../../core/lists.ts";
import { reportErrors } from "../../foundry/refusals.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import type { Setup } from "../../games/setup.ts";
import { type Contestant, estimateStrengths, type Estimating } from "../../tournament/strength.ts";
import { estimateTitleChances } from "../../tournament/title-chances.ts";
import type { Schedule } from "../../tournament/types.ts";
import { sharesText } from "../shares.ts";

/** An estimate can't tell a small chance from none, so none is shown as less than this. */
const NEAR_ZERO = 1e-6;

/** A field as the estimates see it. The contestants are in the order of the schedule's entrants. */
export interface ForecastInput {
  setup: Omit<Setup, "players">;
  contestants: Contestant[];
  schedule: Schedule;
}

/** Resolves to null if the work stops being wanted. */
async function runInSlices<T>(work: Estimating<T>, isWanted: () => boolean): Promise<T | null> {
  for (;;) {
    await tabletop.yieldToBrowser();
    if (!isWanted()) return null;
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The entrants' strengths and chances of the title, worked out a little at a time so that the page stays live. */
export class Forecast {
  private basis = "";
  private chances = new Map<string, number>();
  private rating: { basis: string; strengths: Promise<Map<string, number> | null> } | null = null;

  constructor(private onReady: () => void) {}

  /** Null stops the work, as for a field that can't play yet. */
  follow(input: ForecastInput | null): void {
    const basis = JSON.stringify(input);
    if (basis === this.basis) return;
    this.basis = basis;
    this.chances = new Map();
    if (input) void reportErrors(() => this.estimate(input, () => this.basis === basis));
    else this.rating = null;
  }

  /** Empty until they are worked out. */
  chanceTexts(ids: string[]): string[] {
    if (this.chances.size === 0) return [];
    return sharesText(
      ids.map((id) => Math.min(1 - NEAR_ZERO, Math.max(NEAR_ZERO, this.chances.get(id) ?? 0))),
    );
  }

  /** In the order of the contestants. Null if the field changed meanwhile. A new seeding needs no new estimate. */
  async strengthsOf({ setup, contestants }: ForecastInput): Promise<number[] | null> {
    const keys = contestants.map((each) => JSON.stringify(each));
    const basis = JSON.stringify([setup, keys.toSorted()]);
    if (this.rating?.basis !== basis) {
      const strengths: Promise<Map<string, number> | null> = runInSlices(
        estimateStrengths(setup, contestants),
        () => this.rating?.strengths === strengths,
      ).then((found) => found && new Map(keys.map((key, index) => [key, at(found, index)])));
      this.rating = { basis, strengths };
    }
    const known = await this.rating.strengths;
    return known && keys.map((key) => known.get(key) ?? 1);
  }

  private async estimate(input: ForecastInput, isWanted: () => boolean): Promise<void> {
    const strengths = await this.strengthsOf(input);
    const chances =
      strengths && (await runInSlices(estimateTitleChances(input.schedule, strengths), isWanted));
    if (!chances || !isWanted()) return;
    this.chances = new Map(input.schedule.entrants.map(({ id }, index) => [id, at(chances, index)]));
    this.onReady();
  }
}
