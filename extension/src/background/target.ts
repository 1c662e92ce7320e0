// Finds the frame in which an action belongs.
import { Failure } from "../failure";
import type { ActRequest } from "../protocol.gen";
import { ask, type Frame, framesOf, visibleChildren } from "./frames";
import { locate } from "./look";
import { topOf } from "./tabs";

export interface Target {
  top: Frame;
  frame: Frame;
  /** The row's id within the frame, or 0. */
  id: number;
  /** The same for the row that a drag drops on. */
  onto?: number;
}

function stale(): Failure {
  return new Failure("stale", "The element's page is no longer there", "Look again");
}

export async function targetOf({ tab, document, action }: ActRequest): Promise<Target> {
  const top = await topOf(tab);
  if (typeof top === "string")
    throw action.id ? stale() : new Failure("refused", "The tab shows no page", "Open one first");
  if (!action.id) return { top, frame: action.verb === "press" ? await focusedFrame(top) : top, id: 0 };
  if (document) await ask(top, "expect", document);
  const { documentId, local } = locate(tab, action.id);
  const frame = local === action.id ? top : (await framesOf(tab)).find((frame) => frame.documentId === documentId);
  if (!frame) throw stale();
  if (action.verb !== "drag") return { top, frame, id: local };
  const onto = locate(tab, Number(action.value));
  if (!onto.local) throw new Failure("usage", "The row to drop on has no id", "Give its id as the value");
  if (onto.documentId !== documentId)
    throw new Failure("refused", "The two rows are in different frames", "Drag it by hand");
  return { top, frame, id: local, onto: onto.local };
}

/** Brings a frame into view through all the frames around it. Throws if one is hidden or covered. */
export async function reachFrame({ tab, frameId }: Frame): Promise<void> {
  if (frameId === 0) return;
  const frames = await framesOf(tab);
  const parentId = frames.find((frame) => frame.frameId === frameId)?.parentFrameId;
  const parent = frames.find((frame) => frame.frameId === parentId);
  const child = parent && (await visibleChildren(parent)).find(({ frame }) => frame.frameId === frameId);
  if (!child) throw stale();
  await reachFrame(parent);
  await ask(parent, "reachFrame", child.slot);
}

async function focusedFrame(frame: Frame): Promise<Frame> {
  const child = (await visibleChildren(frame)).find(({ slot }) => slot.focused);
  return child ? focusedFrame(child.frame) : frame;
}
