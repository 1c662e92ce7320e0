// Remembers what led to each layer, which tells a dialog that was asked for from one that intrudes.
import type { Layer } from "../protocol.gen";

const maxName = 80;

let lastUsed: string | undefined;
let origins = new Map<number, { opener?: string; unbidden: boolean }>();

/** Notes the name of the control that an action is about to use. */
export function noteUse(name: string): void {
  lastUsed = name.slice(0, maxName);
}

export function withOrigins(layers: Layer[]): Layer[] {
  const fresh = { opener: lastUsed, unbidden: lastUsed === undefined && !navigator.userActivation.hasBeenActive };
  origins = new Map(layers.map(({ id }) => [id, origins.get(id) ?? fresh]));
  return layers.map((layer) => ({ ...layer, ...origins.get(layer.id) }));
}
