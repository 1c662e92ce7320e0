/** The flat tree: the DOM as it is drawn, with shadow roots and slots in place. */

/** The built-in elements that attachShadow accepts. */
const HOSTS = new Set(
  "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" "),
);

function canHost(tag: string): boolean {
  return HOSTS.has(tag) || tag.includes("-");
}

/** The element's shadow root, open or closed. */
export function shadowOf(element: Element): ShadowRoot | null {
  return canHost(element.localName) ? hostedBy(element) : null;
}

function hostedBy(element: Element): ShadowRoot | null {
  return element instanceof HTMLElement ? (chrome.dom.openOrClosedShadowRoot(element) ?? null) : null;
}

/** Every element below root, those in shadow roots included. */
export function* descendants(root: ParentNode): Iterable<Element> {
  const own = root instanceof Element && shadowOf(root);
  if (own) yield* descendants(own);
  for (const element of root.querySelectorAll("*")) {
    yield element;
    const shadow = shadowOf(element);
    if (shadow) yield* descendants(shadow);
  }
}

/** The nodes drawn directly inside an element. */
export function drawnChildren(element: Element, tag: string): Node[] {
  if (tag === "slot" && element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    if (assigned.length > 0) return assigned;
  }
  const nodes: Node[] = [];
  const holder = (canHost(tag) && hostedBy(element)) || element;
  for (let node = holder.firstChild; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

/** The element that another is drawn inside. */
export function drawnParent(element: Element): Element | null {
  const parent = element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  // assignedSlot is null for a closed root.
  const slots = shadowOf(parent)?.querySelectorAll("slot") ?? [];
  return [...slots].find((slot) => slot.assignedElements().includes(element)) ?? parent;
}

/** The innermost element that a click at this point of the viewport would reach. */
export function elementAt(x: number, y: number): Element | null {
  let element = document.elementFromPoint(x, y);
  while (element) {
    const inner = shadowOf(element)?.elementFromPoint(x, y);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element;
}

/** The innermost element that has the keyboard's focus. */
export function focusedElement(): Element | null {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowOf(inner)?.activeElement ?? null) element = inner;
  return element;
}

/** The elements that an attribute such as aria-labelledby names. */
export function referenced(element: Element, attribute: string): Element[] {
  const ids = element.getAttribute(attribute);
  if (!ids) return [];
  const root = element.getRootNode() as Document | ShadowRoot;
  return ids.split(/\s+/).flatMap((id) => root.getElementById(id) ?? []);
}
