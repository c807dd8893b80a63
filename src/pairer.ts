// A worker's script: it answers a schedule with its next round.
import { nextRound } from "./engine/tournament/schedule.ts";
import type { Schedule } from "./engine/tournament/types.ts";

addEventListener("message", ({ data }: MessageEvent<Schedule>) => postMessage(nextRound(data)));
