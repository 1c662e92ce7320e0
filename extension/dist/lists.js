"use strict";
(() => {
  // src/content/see/geometry.ts
  var NOWHERE = { left: 0, top: 0, right: 0, bottom: 0 };
  function copy({ left, top, right, bottom }) {
    return { left, top, right, bottom };
  }
  var width = (rect) => Math.max(0, rect.right - rect.left);
  var height = (rect) => Math.max(0, rect.bottom - rect.top);
  var area = (rect) => width(rect) * height(rect);
  var centre = (rect) => [(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2];
  function overlap(a, b) {
    return {
      left: Math.max(a.left, b.left),
      top: Math.max(a.top, b.top),
      right: Math.min(a.right, b.right),
      bottom: Math.min(a.bottom, b.bottom)
    };
  }
  function around(rects) {
    let all;
    for (const rect of rects) {
      if (area(rect) === 0) continue;
      all = all ? {
        left: Math.min(all.left, rect.left),
        top: Math.min(all.top, rect.top),
        right: Math.max(all.right, rect.right),
        bottom: Math.max(all.bottom, rect.bottom)
      } : rect;
    }
    return all ?? NOWHERE;
  }
  function holds(rect, [x, y]) {
    return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
  }
  function level(a, b) {
    return height(overlap(a, b)) >= Math.min(height(a), height(b)) / 2;
  }
  function gap(a, b) {
    return Math.max(b.left - a.right, a.left - b.right);
  }

  // src/content/see/clip.ts
  var FAR = 1e9;
  function pageClip(viewport) {
    const root = getComputedStyle(document.documentElement);
    const body = document.body ? getComputedStyle(document.body) : root;
    const locked = /hidden|clip/.test(root.overflowX === "visible" ? body.overflowX : root.overflowX);
    const rtl = body.direction === "rtl";
    const top = Math.min(-scrollY, body.position === "fixed" ? document.body.getBoundingClientRect().top : 0);
    return {
      left: rtl && !locked ? -FAR : -scrollX,
      right: rtl || locked ? viewport.right - Math.min(0, scrollX) : FAR,
      top,
      bottom: FAR
    };
  }
  function ownClip(clip, clipped) {
    const { style, position } = clipped;
    let narrowed = clip;
    if (position === "absolute" || position === "fixed") {
      const { rect } = clipped;
      const edges = style.getPropertyValue("clip").match(/-?[\d.]+(?=px)/g);
      if (edges?.length === 4) {
        const [top = 0, right = 0, bottom = 0, left = 0] = edges.map(Number);
        narrowed = overlap(clip, {
          left: rect.left + left,
          top: rect.top + top,
          right: rect.left + right,
          bottom: rect.top + bottom
        });
      }
    }
    const path = style.getPropertyValue("clip-path");
    return path === "none" ? narrowed : overlap(narrowed, pathBounds(path, clipped.rect));
  }
  function pathBounds(path, rect) {
    const [, shape, list = ""] = /^(\w+)\(([^()]*?)(?: (?:round|at) [^()]*)?\)/.exec(path) ?? [];
    const values = list.match(/-?[\d.]+(?:px|%)/g) ?? [];
    const length = (value = "0", whole2 = 0) => Number.parseFloat(value) * (value.endsWith("%") ? whole2 / 100 : 1);
    if (shape === "inset") {
      const [top, right = top, bottom = top, left = right] = values;
      return {
        left: rect.left + length(left, width(rect)),
        top: rect.top + length(top, height(rect)),
        right: rect.right - length(right, width(rect)),
        bottom: rect.bottom - length(bottom, height(rect))
      };
    }
    if (shape === "circle" || shape === "ellipse")
      return values.some((v) => length(v, height(rect)) < 2) ? NOWHERE : rect;
    if (shape !== "polygon") return rect;
    const xs = values.filter((_, i) => i % 2 === 0).map((value) => rect.left + length(value, width(rect)));
    const ys = values.filter((_, i) => i % 2 === 1).map((value) => rect.top + length(value, height(rect)));
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }
  function contentClip(clip, { rect, element, style }) {
    const { overflowX, overflowY } = style;
    const window = overlap(clip, {
      left: overflowX === "visible" ? -FAR : rect.left,
      right: overflowX === "visible" ? FAR : rect.right,
      top: overflowY === "visible" ? -FAR : rect.top,
      bottom: overflowY === "visible" ? FAR : rect.bottom
    });
    if (width(window) < 3 || height(window) < 3) return NOWHERE;
    const reach = (overflow, offset, spare, reversed) => {
      if (!scrolls(overflow)) return [0, 0];
      const before = offset < 0 || reversed ? spare + offset : offset;
      return [before, spare - before];
    };
    if (!scrolls(overflowX) && !scrolls(overflowY)) return window;
    const spareX = element.scrollWidth - element.clientWidth;
    const spareY = element.scrollHeight - element.clientHeight;
    const [left, right] = reach(overflowX, element.scrollLeft, spareX, style.direction === "rtl");
    const [up, down] = reach(overflowY, element.scrollTop, spareY, style.flexDirection === "column-reverse");
    return { left: window.left - left, top: window.top - up, right: window.right + right, bottom: window.bottom + down };
  }
  function scrolls(overflow) {
    return overflow === "auto" || overflow === "scroll";
  }

  // src/content/see/colour.ts
  var CLEAR = [0, 0, 0, 0];
  function colourReader() {
    const known2 = /* @__PURE__ */ new Map();
    return (css) => {
      let colour = known2.get(css);
      if (!colour) {
        colour = parse(css);
        known2.set(css, colour);
      }
      return colour;
    };
  }
  function parse(css) {
    if (css.startsWith("rgb")) {
      const [r2 = 0, g2 = 0, b2 = 0, alpha2 = 1] = (css.match(/[\d.]+/g) ?? []).map(Number);
      return [r2, g2, b2, alpha2];
    }
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!canvas) return CLEAR;
    canvas.fillStyle = css;
    canvas.fillRect(0, 0, 1, 1);
    const [r = 0, g = 0, b = 0, alpha = 0] = canvas.getImageData(0, 0, 1, 1).data;
    return [r, g, b, alpha / 255];
  }
  function blend(top, ground, opacity = 1) {
    const alpha = top[3] * opacity;
    if (alpha === 0) return ground;
    if (alpha === 1) return top;
    const mix = (i) => top[i] * alpha + ground[i] * (1 - alpha);
    return [mix(0), mix(1), mix(2), 1];
  }
  function luminance([r, g, b]) {
    return 0.2126 * (r / 255) ** 2.2 + 0.7152 * (g / 255) ** 2.2 + 0.0722 * (b / 255) ** 2.2;
  }
  function distinct(a, b) {
    if (Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]) > 150) return true;
    const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return Math.max(ratio, 1 / ratio) >= 1.2;
  }
  var HUES = Object.entries({
    red: 15,
    orange: 40,
    yellow: 68,
    green: 165,
    teal: 190,
    blue: 255,
    purple: 295,
    pink: 345
  });

  // src/content/see/marks.ts
  var known = /* @__PURE__ */ new Map();
  var MAX_KNOWN = 5e3;
  function split(names) {
    let words = known.get(names);
    if (words === void 0) {
      words = names.split(/\s+/).filter((name) => name && !name.includes(":")).join(" , ").replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[-_]+/g, " ").toLowerCase();
      if (known.size >= MAX_KNOWN) known.clear();
      known.set(names, words);
    }
    return words;
  }
  function ending(alternatives) {
    return new RegExp(`(?:^| )(?<!(?:not|no|un|in|has) )(?:${alternatives})(?: ,|$)`);
  }
  var ON = ending(
    "on|active|checked|selected|current|enabled|marked|filled|fill|starred|bookmarked|pinned|liked|flagged|favou?rited"
  );

  // src/content/see/tree.ts
  var HOSTS = new Set(
    "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" ")
  );
  function canHost(tag) {
    return HOSTS.has(tag) || tag.includes("-");
  }
  function shadowOf(element) {
    return canHost(element.localName) ? hostedBy(element) : null;
  }
  function hostedBy(element) {
    return element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) ?? null : null;
  }
  function drawnChildren(element, tag) {
    if (tag === "slot" && element instanceof HTMLSlotElement) {
      const assigned = element.assignedNodes();
      if (assigned.length > 0) return assigned;
    }
    const nodes = [];
    const holder = canHost(tag) && hostedBy(element) || element;
    for (let node = holder.firstChild; node; node = node.nextSibling) nodes.push(node);
    return nodes;
  }
  function drawnParent(element) {
    const parent = element.parentNode;
    if (parent instanceof ShadowRoot) return parent.host;
    if (!(parent instanceof Element)) return null;
    const slots = shadowOf(parent)?.querySelectorAll("slot") ?? [];
    return [...slots].find((slot) => slot.assignedElements().includes(element)) ?? parent;
  }

  // src/content/see/scene.ts
  var MAX_PARTS = 15e4;
  var FAINT = 0.1;
  var BANISHED = 3e3;
  var LEAVES = new Set("input select textarea iframe img video audio canvas object progress meter".split(" "));
  var SVG_CONTENT = "text, a, foreignObject, [role], [tabindex], [onclick]";
  var NOT_BLANK = /\S/;
  var { ELEMENT_NODE, TEXT_NODE } = Node;
  var styles = /* @__PURE__ */ new WeakMap();
  var SPACE = { text: " ", rect: NOWHERE };
  var Part = class _Part {
    constructor(scene, element, style, display, parent) {
      this.scene = scene;
      this.element = element;
      this.style = style;
      this.display = display;
      this.parent = parent;
      this.tag = element.localName;
      this.attributes = element.getAttributeNames();
      this.role = this.attribute("role")?.trim().toLowerCase().split(" ")[0] ?? "";
      this.words = split(this.attribute("class") ?? "");
      this.depth = parent ? parent.depth + 1 : 0;
      const boxless = display === "contents";
      const flowing = boxless || display === "inline";
      this.inline = flowing || display.startsWith("inline") || display.startsWith("ruby");
      this.position = !parent || this.tag === "body" || boxless ? "static" : positionOf(element, style);
      this.opacity = (parent?.opacity ?? 1) * opacityOf(style);
      this.form = this.tag === "form" ? element : parent?.form;
      this.pinned = this.position === "fixed" ? this : parent?.pinned;
      let clip = parent?.inner ?? scene.page;
      if (this.position === "fixed") clip = scene.viewport;
      else if (this.position === "absolute" && parent) {
        clip = this.rect.left > parent.rect.right + BANISHED ? NOWHERE : parent.anchored;
      }
      this.clip = boxless ? clip : ownClip(clip, this);
      this.overflows = !flowing && this.css("overflow-y") !== "visible" && !this.scrollsWindow();
      this.inner = this.overflows ? contentClip(this.clip, this) : this.clip;
      this.anchored = parent && this.position === "static" && this.clip === clip ? parent.anchored : this.inner;
    }
    scene;
    element;
    style;
    display;
    parent;
    tag;
    /** The first word of the role attribute. */
    role;
    /** The names of its attributes. Asking once spares a call for each one that is absent. */
    attributes;
    /** The words of its class names; see marks.ts. */
    words;
    depth;
    position;
    /** Whether it flows within a line of text, or has no box at all. */
    inline;
    /** The opacity that results from its own and its ancestors'. */
    opacity;
    /** Where the element can show, and where its content can. */
    clip;
    inner;
    overflows;
    /** The nearest ancestor, or itself, that stays put while the page scrolls. */
    pinned;
    /** The form element around it. */
    form;
    /** The items that lie in the part; see Spans. */
    from = 0;
    to = 0;
    /** Answers that legible.ts keeps. */
    ground;
    readable;
    lids;
    /** The clip for absolutely positioned descendants, which escape static ancestors. */
    anchored;
    bounds;
    drawn;
    inside;
    paint;
    hidden;
    pointer;
    /** The overflow of the root, or else of the body, applies to the window. */
    scrollsWindow() {
      if (!this.parent) return true;
      return this.tag === "body" && (this.parent.style.overflowY === "visible" || !scrolls(this.style.overflowY));
    }
    get rect() {
      this.bounds ??= copy(this.element.getBoundingClientRect());
      return this.bounds;
    }
    /** Whether the pointer turns into a hand over the element. */
    get beckons() {
      this.pointer ??= this.css("cursor") === "pointer";
      return this.pointer;
    }
    get children() {
      this.drawn ??= this.scene.childrenOf(this);
      return this.drawn;
    }
    /** The children that are elements. */
    get parts() {
      this.inside ??= this.children.filter((child) => child instanceof _Part);
      return this.inside;
    }
    /** Its tag and first class, which the entries of a list share. */
    get shape() {
      const end = this.words.indexOf(" ,");
      return `${this.tag} ${end < 0 ? this.words : this.words.slice(0, end)}`;
    }
    get background() {
      this.paint ??= this.display === "contents" ? CLEAR : this.scene.colour(this.css("background-color"));
      return this.paint;
    }
    /** Whether what lies in the element is drawn at all, wherever that may be. */
    get painted() {
      this.hidden ??= this.opacity < FAINT || this.css("visibility") !== "visible";
      return !this.hidden;
    }
    /** The element's box or, where that is empty as around floats, its content's. */
    get box() {
      if (width(this.rect) > 0 && height(this.rect) > 0) return this.rect;
      const content = this.children.map((child) => child instanceof _Part ? child.box : child.rect);
      return overlap(around(content), this.inner);
    }
    /** Whether a person can see the element, scrolling if need be. */
    get visible() {
      return this.painted && shows(this.box, this.clip);
    }
    /** A computed property. This is a third quicker than the style's named getters, which counts for those read on every element. */
    css(property) {
      return this.style.getPropertyValue(property);
    }
    attribute(name) {
      return this.attributes.includes(name) ? this.element.getAttribute(name) : null;
    }
    contains(other) {
      let part = other;
      while (part && part.depth > this.depth) part = part.parent;
      return part === this;
    }
    /** The nearest of itself and its ancestors that passes the test. */
    closest(test) {
      let part = this;
      while (part && !test(part)) part = part.parent;
      return part;
    }
  };
  function shows(rect, clip) {
    return Math.min(rect.right, clip.right) - Math.max(rect.left, clip.left) >= 2 && Math.min(rect.bottom, clip.bottom) - Math.max(rect.top, clip.top) >= 3;
  }
  function positionOf(element, style) {
    const position = style.getPropertyValue("position");
    if (position === "static") return position;
    if (position === "absolute" && element.matches(":modal, :popover-open")) return "fixed";
    if (position !== "fixed" || !(element instanceof HTMLElement)) return position;
    const holder = element.offsetParent;
    return holder && holder !== document.body ? "absolute" : position;
  }
  function opacityOf(style) {
    const opacity = style.getPropertyValue("opacity");
    const filter = style.getPropertyValue("filter");
    const filtered = filter === "none" ? void 0 : /opacity\(([\d.]+)\)/.exec(filter)?.[1];
    return opacity === "1" && !filtered ? 1 : Number(opacity) * Number(filtered ?? 1);
  }
  var Scene = class {
    viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    page = pageClip(this.viewport);
    colour = colourReader();
    /** The latest ground that each ink was found to stand out from; see legible.ts. */
    contrasts = /* @__PURE__ */ new Map();
    cut = false;
    parts = /* @__PURE__ */ new Map();
    labels = /* @__PURE__ */ new Map();
    range = new Range();
    everything;
    get root() {
      return this.part(document.documentElement);
    }
    /** Every part, in the order drawn. */
    get all() {
      if (!this.everything) {
        const all = [];
        const visit = (part) => {
          all.push(part);
          for (const child of part.children) if (child instanceof Part) visit(child);
        };
        if (this.root) visit(this.root);
        this.everything = all;
      }
      return this.everything;
    }
    /** The part for an element, unless it is not laid out. */
    part(element) {
      if (!element) return void 0;
      if (this.parts.has(element)) return this.parts.get(element);
      if (!element.checkVisibility() && getComputedStyle(element).display !== "contents") return void 0;
      const above = drawnParent(element);
      const parent = this.part(above);
      return above && !parent ? void 0 : this.add(element, parent);
    }
    /** A field's labels. The DOM's own list searches the whole page for each field. */
    labelsOf(field) {
      const root = field.getRootNode();
      let index = this.labels.get(root);
      if (!index) {
        index = Map.groupBy(root.querySelectorAll("label"), (label) => label.control ?? label);
        this.labels.set(root, index);
      }
      return index.get(field) ?? [];
    }
    childrenOf(parent) {
      const children = [];
      const { element, tag } = parent;
      if (LEAVES.has(tag) || tag === "svg" && !element.querySelector(SVG_CONTENT)) return children;
      if (!parent.inline && parent.css("content-visibility") === "hidden") return children;
      const closed = tag === "details" && !element.hasAttribute("open");
      const nodes = closed ? [...element.querySelectorAll(":scope > summary")].slice(0, 1) : drawnChildren(element, tag);
      let inLine = parent.inline;
      for (const node of nodes) {
        const type = node.nodeType;
        if (type === TEXT_NODE) {
          const piece = this.piece(node, parent, nodes.length === 1);
          if (piece !== SPACE || inLine) children.push(piece);
          inLine = piece !== SPACE;
        } else if (type === ELEMENT_NODE) {
          this.cut ||= this.parts.size >= MAX_PARTS;
          if (this.cut) break;
          const part = this.parts.get(node) ?? this.add(node, parent);
          if (!part) continue;
          children.push(part);
          inLine = part.inline;
        }
      }
      return children;
    }
    add(element, parent) {
      let style = styles.get(element);
      if (!style) {
        style = getComputedStyle(element);
        styles.set(element, style);
      }
      const { display } = style;
      const part = display === "none" ? void 0 : new Part(this, element, style, display, parent);
      this.parts.set(element, part);
      return part;
    }
    piece(node, parent, only) {
      const text = node.data;
      if (text === " " || !NOT_BLANK.test(text)) return parent.tag === "pre" ? { ...SPACE, text } : SPACE;
      if (only && parent.display === "inline") return { text, rect: parent.rect, parent };
      this.range.selectNodeContents(node);
      return { text, rect: copy(this.range.getBoundingClientRect()), parent };
    }
  };

  // src/content/see/legible.ts
  var MIN_FONT = 5;
  var MIN_LINE = 4;
  var PICTURES = /* @__PURE__ */ new Set(["img", "video", "canvas", "svg", "picture", "iframe"]);
  var MAX_BACKDROPS = 1e3;
  var MAX_LIDS = 20;
  var backdrops = /* @__PURE__ */ new WeakMap();
  function legible({ rect, parent }) {
    if (!parent) return true;
    if (!parent.painted || height(rect) < MIN_LINE || !shows(rect, parent.inner)) return false;
    const lids = lidsOver(parent);
    if (lids.length > 0 && lids.some((lid) => area(overlap(lid, rect)) >= 0.9 * area(rect))) return false;
    parent.readable ??= Number.parseFloat(parent.css("font-size")) >= MIN_FONT && standsOut(parent, rect);
    return parent.readable;
  }
  var NO_LIDS = [];
  function lidsOver(part) {
    if (part.lids) return part.lids;
    let lids = part.parent && part.tag !== "body" ? lidsOver(part.parent) : void 0;
    if (lids?.length && isRaised(part)) lids = NO_LIDS;
    for (const child of lids ? part.children : []) {
      if (!(child instanceof Part) || child.position !== "absolute" || child.opacity < 1 || !child.painted) continue;
      if (child.background[3] < 1 || child.children.length > 0 || Number(child.style.zIndex) < 0) continue;
      if (lids && lids.length < MAX_LIDS) lids = [...lids, overlap(child.rect, child.clip)];
    }
    part.lids = lids ?? NO_LIDS;
    return part.lids;
  }
  function isRaised({ position, style }) {
    if (Number(style.zIndex) < 0) return false;
    const effects = [style.transform, style.filter, style.translate].some((value) => value !== "none");
    return position !== "static" || style.zIndex !== "auto" || effects || style.opacity !== "1" || style.isolation !== "auto";
  }
  function standsOut(part, rect) {
    const { scene, tag } = part;
    const ink = scene.colour(part.css(tag === "text" || tag === "tspan" ? "fill" : "-webkit-text-fill-color"));
    const ground = groundOf(part);
    if (part.opacity === 1 && scene.contrasts.get(ink) === ground) return true;
    if (!distinct(blend(ink, ground, part.opacity), ground)) return hasOtherGround(part, rect, ink);
    scene.contrasts.set(ink, ground);
    return true;
  }
  function hasOtherGround(part, rect, ink) {
    const { style, scene } = part;
    const against = (ground) => distinct(blend(ink, ground, part.opacity), ground);
    if (ink[3] < 0.1) return Boolean(part.closest((p) => p.style.backgroundClip === "text"));
    if (style.textShadow !== "none" || Number.parseFloat(style.webkitTextStrokeWidth) > 0) return true;
    const base = part.closest((p) => p.background[3] === 1 || !p.parent);
    const decorated = (p) => p.style.backgroundImage !== "none" || ["::before", "::after"].some((pseudo) => {
      const drawn = getComputedStyle(p.element, pseudo);
      if (drawn.content === "none" || drawn.position !== "absolute") return false;
      return drawn.backgroundImage !== "none" || against(blend(scene.colour(drawn.backgroundColor), groundOf(p)));
    });
    for (let p = part; p; p = p === base ? void 0 : p.parent) if (decorated(p)) return true;
    return backdropsOf(scene).some(
      (other) => holds(other.rect, centre(rect)) && base?.contains(other) && !other.contains(part) && !liesOver(other, part) && (isPicture(other) || against(groundOf(other)))
    );
  }
  function liesOver(other, part) {
    const raised = other.closest((p) => p.contains(part) || p.position === "fixed" || Number(p.style.zIndex) > 1);
    return raised !== void 0 && !raised.contains(part) && !(Number(raised.style.zIndex) < 0);
  }
  function isPicture(part) {
    return PICTURES.has(part.tag) || part.style.backgroundImage !== "none";
  }
  function backdropsOf(scene) {
    let found = backdrops.get(scene);
    if (!found) {
      found = scene.all.filter((part) => part.painted && (part.background[3] > 0 || isPicture(part))).slice(0, MAX_BACKDROPS);
      backdrops.set(scene, found);
    }
    return found;
  }
  function groundOf(part) {
    part.ground ??= blend(part.background, part.parent ? groundOf(part.parent) : canvasColour(part));
    return part.ground;
  }
  function canvasColour(root) {
    const scheme = root.style.colorScheme + (document.querySelector("meta[name=color-scheme]")?.getAttribute("content") ?? "");
    const dark = scheme.includes("dark") && (!scheme.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches);
    return dark ? [18, 18, 18, 1] : [255, 255, 255, 1];
  }

  // src/content/see/secret.ts
  var WORDS = {
    password: {
      en: "pass ?(word|wd|phrase|code)|pwd|secret|api ?key|private key|access token|(recovery|seed) phrase",
      pt: "senha|palavra passe",
      es: "contrasena|clave (de acceso|secreta)",
      de: "\\w*passwort|kennwort",
      fr: "mot de passe"
    },
    card: {
      en: "(?<!(gift|loyalty|library) )card ?(number|no|num)|(credit|debit) ?card$|cc ?(number|num|no)|cvv2?|cvc2?|csc|security code",
      pt: "numero do cartao|codigo de seguranca",
      es: "numero de (la )?tarjeta|codigo de seguridad",
      de: "(kredit)?karten ?(pruf)?nummer|prufziffer|sicherheitscode",
      fr: "numero de (la )?carte|cryptogramme|code de securite"
    },
    code: {
      en: "t?otp|2fa|mfa|pin(?! ?code)|one ?time|(verification|authentication|authenticator|confirmation|sms|login|sign in|backup|recovery|digit|factor) ?code|code (we|that we) (sent|texted)|code from",
      pt: "codigo (de (verificacao|confirmacao|autenticacao|acesso|\\d digitos)|sms)",
      es: "codigo de (verificacion|confirmacion|autenticacion|acceso|un solo uso)",
      de: "(bestatigungs|verifizierungs|einmal|authentifizierungs) ?code|(m|sms ?)?tan$",
      fr: "code (de (verification|confirmation|validation)|a usage unique|a \\d chiffres|sms)"
    }
  };
  var PATTERNS = Object.entries(WORDS).map(
    ([kind, lists]) => [kind, new RegExp(`\\b(${Object.values(lists).join("|")})\\b`, "m")]
  );
  var CARD = /(?<![\d-])[2-6]\d{3}([ -]?)(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{5})(?![\d-])/g;
  function maskCards(text) {
    if (text.length < 15 || !/\d{4}/.test(text)) return text;
    return text.replace(CARD, (number) => passesLuhn(number) ? `•••• ${number.slice(-4)}` : number);
  }
  function passesLuhn(number) {
    const digits = [...number.replace(/\D/g, "")].reverse().map(Number);
    const sum = digits.reduce(
      (total, digit, i) => total + (i % 2 === 0 ? digit : digit * 2 % 10 + (digit > 4 ? 1 : 0)),
      0
    );
    return sum % 10 === 0;
  }

  // src/content/see/text.ts
  var UNREADABLE = /[^\P{C}\s\u200c\u200d]/gu;
  var CLEAN = /^[!-~¡-¬®-ɏ]+(?: [!-~¡-¬®-ɏ]+)*$/;
  function tidy(text) {
    if (CLEAN.test(text)) return maskCards(text);
    const readable = /^[ -~\s]*$/.test(text) ? text : text.replace(UNREADABLE, "");
    return maskCards(readable.replace(/\s+/g, " ").trim());
  }
  function hasWords(text) {
    return /[a-zA-Z0-9]/.test(text) || /[\p{L}\p{N}]/u.test(text);
  }
  function nameOnly(text) {
    const name = tidy(text ?? "");
    return name.length <= 60 && name.split(" ").length <= 8 ? name : "";
  }
  function apart(a, b) {
    return !level(a.rect, b.rect) || gap(a.rect, b.rect) > 2;
  }
  function inTwoBoxes(a, b) {
    if (a.parent === b.parent || /\s$/.test(a.text) || /^\s/.test(b.text)) return false;
    if (!(hasWords(a.text) && hasWords(b.text)) || /^[.,]/.test(b.text)) return false;
    const boxed = (part, side) => part !== void 0 && (!part.inline || Number.parseFloat(part.css(`padding-${side}`)) > 2);
    const [left, right] = [!a.parent?.contains(b.parent), !b.parent?.contains(a.parent)];
    return left && boxed(a.parent, "right") || right && boxed(b.parent, "left");
  }
  function join(pieces) {
    let text = "";
    let last;
    for (const piece of pieces) {
      if (last?.parent && piece.parent && (apart(last, piece) || inTwoBoxes(last, piece))) text += " ";
      text += piece.text;
      last = piece;
    }
    return tidy(text);
  }
  function piecesOf(part, skip, found = []) {
    for (const child of part.children) {
      if (!(child instanceof Part)) {
        if (legible(child)) found.push(child);
      } else if (!skip?.(child)) piecesOf(child, skip, found);
    }
    return found;
  }
  function textOf(part, skip) {
    return part ? join(piecesOf(part, skip)) : "";
  }
  var TICKING = new RegExp("\\d+:\\d\\d:\\d\\d(\\.\\d+)?|\\d+:\\d[1-46-9]\\b|\\d+([.,]\\d+)? ?(ms|s|secs?|seconds?|segundos?|sekunden?|secondes?)\\b|\\d+ ?(m|min\\p{L}*) ago", "giu");

  // src/lists/cells.ts
  function partsIn(part) {
    return part.children.filter((child) => child instanceof Part);
  }
  function isRow(part) {
    return part?.tag === "tr" || part?.role === "row";
  }
  function cellsOf(record) {
    const cells = isRow(record) ? rowCells(record) : cardCells(record);
    const link = record.element.closest("a[href]") ?? record.element.querySelector("a[href]");
    if (cells.length > 0 && link instanceof HTMLAnchorElement && /^https?:/.test(link.href) && !link.getAttribute("href")?.startsWith("#")) {
      cells.push({ field: { key: "address", kind: "address" }, text: link.href });
    }
    return cells;
  }
  function isControl({ tag, role }) {
    return tag === "button" || role === "button";
  }
  function isHeader({ tag, role }) {
    return tag === "th" || role === "columnheader";
  }
  function columnsOf(row) {
    const cells = row ? partsIn(row) : [];
    return cells.flatMap((cell) => Array(Math.min(Number(cell.attribute("colspan")) || 1, 50)).fill(cell));
  }
  function rowCells(row) {
    const columns = columnsOf(row);
    if (columns.every(isHeader)) return [];
    const table = row.closest(({ tag, role }) => tag === "table" || /^(table|grid)$/.test(role));
    const top = row.scene.part(table?.element.querySelector("tr, [role=row]"));
    const headers = columnsOf(top);
    const labelled = top !== row && (top?.parent?.tag === "thead" || headers.slice(1).every(isHeader));
    return columns.flatMap((cell, at) => {
      const text = cell === columns[at - 1] ? "" : textOf(cell, isControl);
      const label = labelled ? textOf(headers[at]) : "";
      return text ? [{ field: { key: `${at} ${label}`, label, kind: "text" }, text }] : [];
    });
  }
  function cardCells(record) {
    const cells = [];
    const counts = /* @__PURE__ */ new Map();
    const visit = (part, path, term) => {
      if (isControl(part) || part.tag === "dt") return;
      const heading = /^h[1-6]$/.test(part.tag) || part.role === "heading";
      const own = part.children.some((child) => !(child instanceof Part) && hasWords(child.text) && legible(child));
      const text = textOf(part, isControl);
      const pieces = text.length < 16 && /\d/.test(text) && partsIn(part).every((child) => child.inline) && part !== record;
      if (!own && !heading && !pieces) {
        const children = partsIn(part);
        children.forEach((child, at) => {
          const before = children[at - 1];
          visit(
            child,
            `${path}/${child.tag}.${child.element.classList[0] ?? ""}`,
            before?.tag === "dt" ? textOf(before) : term
          );
        });
        return;
      }
      if (!text) return;
      const label = term.replace(/:$/, "");
      const place = path + label;
      counts.set(place, (counts.get(place) ?? 0) + 1);
      const kind = heading ? "heading" : part.element.closest("a") ? "link" : "text";
      cells.push({
        field: { key: `${place}#${counts.get(place)}`, label, hint: hintOf(part), kind },
        text: whole(part, text)
      });
    };
    visit(record, "", "");
    return cells;
  }
  function whole(part, text) {
    const start = /^(.{8,}?) ?(\.\.\.|…)$/.exec(text)?.[1];
    const title = (part.element.querySelector("[title]") ?? part.element).getAttribute("title");
    return start && title?.startsWith(start) ? title : text;
  }
  function hintOf(part) {
    const marked = part.attribute("itemprop") ?? part.element.classList[0] ?? "";
    return nameOnly(marked.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[^\p{L}]+/gu, " ")).toLowerCase();
  }

  // src/lists/lists.ts
  var maxLists = 8;
  var maxFields = 24;
  var furniture = "nav, [role=navigation], [role=menu], [role=menubar], [role=tablist], body > header, body > footer, thead, tfoot";
  function listsOf(scene) {
    const runs = /* @__PURE__ */ new Map();
    const paths = /* @__PURE__ */ new Map();
    for (const [at, part] of scene.all.entries()) {
      const path = /^(table|ul|ol)$/.test(part.tag) ? `${at}` : `${paths.get(part.parent) ?? ""}/${shapeOf(part)}`;
      paths.set(part, path);
      if (part.display === "inline" || /^(td|th)$/.test(part.tag) || !part.visible || part.element.closest(furniture))
        continue;
      const run = runs.get(path) ?? [];
      runs.set(path, run);
      run.push(part);
    }
    const found = [...runs.values()].filter((run) => run.some((part, i) => i > 0 && part.parent === run[i - 1]?.parent) || isRow(run[0])).map((run) => ({ run, size: run.reduce((sum, part) => sum + area(part.box), 0) })).sort((a, b) => b.size - a.size).slice(0, maxLists * 3).flatMap(({ run, size }) => {
      const list = listOf(run, Math.round(size), scene);
      return list ? [{ run, list }] : [];
    });
    const titled = found.filter(({ list }) => list.fields.length > 1);
    return found.filter((one) => !titled.some((other) => other !== one && (wraps(one, other) || isDetailOf(one, other)))).map(({ list }) => list).slice(0, maxLists);
  }
  function wraps(outer, inner) {
    const length = ({ run }) => run.reduce((sum, part) => sum + textOf(part).length, 0);
    return holds2(outer, inner) && inner.run.length > outer.run.length && length(inner) > 0.8 * length(outer);
  }
  function isDetailOf(inner, outer) {
    return holds2(outer, inner) && !wraps(outer, inner) && inner.run.length <= outer.run.length * 4 && inner.list.fields.length < 3;
  }
  function holds2(outer, inner) {
    return outer.run.some((part) => part !== inner.run[0] && part.contains(inner.run[0]));
  }
  function shapeOf({ tag, element }) {
    return /^(tr|li|article)$/.test(tag) ? tag : `${tag}.${element.classList[0]?.replace(/\d+/g, "") ?? ""}`;
  }
  function listOf(run, size, scene) {
    const records = run.map(cellsOf).filter((cells2) => cells2.length > 0);
    const fields = /* @__PURE__ */ new Map();
    for (const { field } of records.flat()) {
      fields.set(field.key, { field, count: (fields.get(field.key)?.count ?? 0) + 1 });
    }
    const shared = [...fields.values()].filter(({ count }) => count >= Math.min(2, records.length));
    const cells = records.reduce((sum, record) => sum + record.length, 0);
    if (shared.reduce((sum, { count }) => sum + count, 0) <= 0.6 * cells) return void 0;
    const kept = [...fields.values()].slice(0, maxFields).map(({ field }) => field);
    const textsOf = (record) => kept.map(({ key }) => record.find(({ field }) => field.key === key)?.text ?? "");
    return { heading: headingOver(run[0], scene), fields: kept, records: records.map(textsOf), area: size };
  }
  function headingOver(first, scene) {
    const table = first.closest((part) => part.tag === "table");
    const caption = table && partsIn(table).find((part) => part.tag === "caption");
    const before = scene.all.slice(0, scene.all.indexOf(first));
    return textOf(caption ?? before.findLast((part) => /^h[1-6]$/.test(part.tag) && part.visible));
  }

  // src/lists/index.ts
  globalThis.passoLists = () => listsOf(new Scene());
})();
