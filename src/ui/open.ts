import type { Game } from "../engine/stats.ts";
import { tried } from "./controls.ts";
import type * as windows from "./windows/windows.ts";

type Windows = typeof windows;

/** The windows are most of the code, and most evenings need none, so they load at the first click. */
function lazily<Args extends unknown[]>(
  show: (loaded: Windows, ...args: Args) => Promise<unknown>,
): (...args: Args) => Promise<void> {
  return (...args) => tried(async () => show(await import("./windows/windows.ts"), ...args));
}

export const open = {
  setup: lazily(({ SetupWindow }, played: "gateway" | "go") => new SetupWindow(played).show()),
  game: lazily(({ GameWindow }, id: string) => new GameWindow(id).show()),
  record: lazily(({ RecordWindow }, actor: Actor) => new RecordWindow(actor).show()),
  rules: lazily(({ RulesWindow }, played: Game) => new RulesWindow(played).show()),
  mapping: lazily(({ MappingWindow }) => new MappingWindow().show()),
  welcome: lazily(({ WelcomeWindow }) => new WelcomeWindow().show()),
  stats: lazily(({ StatsWindow }, ...args: ConstructorParameters<Windows["StatsWindow"]>) =>
    new StatsWindow(...args).show(),
  ),
  tournament: lazily(({ showTournament }, id?: string) => showTournament(id)),
  selfTest: (): Promise<void> =>
    tried(async () => new (await import("./self-test/self-test.ts")).SelfTestWindow().show()),
};
