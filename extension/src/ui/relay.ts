// What passes between the worker and the extension's own pages.
import type { Error as ErrorData, Pull, Run } from "../protocol.gen";

/** What the worker knows and every open page shows. Absence is null, since messages drop undefined. */
export interface Board {
  linked: boolean;
  /** Why there is no link. It is null, too, while the first attempt is under way. */
  fault: ErrorData | null;
  /** The latest runs, oldest first. */
  runs: Run[];
  /** The task that the host has not answered yet. */
  starting: string | null;
  /** Why the last task did not start. */
  refusal: ErrorData | null;
  /** Text for the panel's field: a selection, or a task that did not start. */
  offer: string | null;
  /** The run that the panel shows. */
  shown: string | null;
  /** The latest download of models. */
  pull: Pull | null;
}

export const emptyBoard: Board = {
  linked: false,
  fault: null,
  runs: [],
  starting: null,
  refusal: null,
  offer: null,
  shown: null,
  pull: null,
};

/** From the worker, on a page's port: fields of the board, or one run, that changed. */
export type Change = { fields: Partial<Board> } | { run: Run };

/** From a page. A start outlives the page that asked for it, so its outcome goes on the board. */
export type Request =
  | { ui: "call"; method: string; params?: unknown }
  | { ui: "start"; method: string; params: unknown; title: string }
  | { ui: "show"; run: string | null }
  | { ui: "took-offer" };

export interface Response {
  result?: unknown;
  error?: ErrorData;
}

/** The names of the pages' ports. */
export type PageName = "popup" | "panel";

export function changed(board: Board, change: Change): Board {
  if ("fields" in change) return { ...board, ...change.fields };
  return { ...board, runs: board.runs.map((run) => (run.id === change.run.id ? change.run : run)) };
}

export function isLive({ status }: Run): boolean {
  return status === "running" || status === "waiting" || status === "paused";
}
