// Remembers what led to each layer, which tells a dialog that was asked for from one that intrudes.
import type { Layer } from "../protocol.gen";

const maxName = 80;
/** A layer that first shows this long after an action has settled is not put down to it. */
const graceMs = 1500;

let used: { name: string; firstLook?: number } | undefined;
let origins = new Map<number, Pick<Layer, "opener" | "unbidden">>();

/** Notes the name of the control that an action is about to use. */
export function noteUse(name: string): void {
  used = { name: name.slice(0, maxName) };
}

export function lastUsed(): string {
  return used?.name ?? "";
}

export function withOrigins(layers: Layer[]): Layer[] {
  const now = performance.now();
  if (used) used.firstLook ??= now;
  const fresh = {
    opener: now - (used?.firstLook ?? 0) < graceMs ? used?.name : undefined,
    unbidden: !used && !navigator.userActivation.hasBeenActive,
  };
  origins = new Map(layers.map(({ id }) => [id, origins.get(id) ?? fresh]));
  return layers.map((layer) => ({ ...layer, ...origins.get(layer.id) }));
}
