import type { RefereeRequest } from "../../../referee/queries.ts";
import type { Tournament } from "../../../storage/tournament.ts";

/** What a page needs of the tournament's window. */
export interface PageHost {
  /** The id under which the window's open folds are kept. */
  viewId(): string;
  tournament(): Tournament;
  refresh(): void;
  whileBusy(job: () => Promise<unknown>, key: string): Promise<void>;
  request(request: RefereeRequest): Promise<void>;
  /** Sends the request if the GM says yes. A null question needs no answer. */
  confirmAndRequest(title: string, question: string | null, request: RefereeRequest): Promise<void>;
}
