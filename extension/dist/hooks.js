"use strict";
(() => {
  // src/content/hooks/patch.ts
  var lifetime = new AbortController();
  function patch(owner, key, wrap) {
    const original = owner[key];
    const replacement = wrap(original);
    owner[key] = replacement;
    lifetime.signal.addEventListener("abort", () => {
      if (owner[key] === replacement) owner[key] = original;
    });
  }
  var driving = true;
  function isDriving() {
    return driving && !lifetime.signal.aborted;
  }
  function setDriving(value) {
    driving = value;
  }

  // src/content/hooks/work.ts
  var shortTimerMs = 1e3;
  var quickIntervalMs = 200;
  var longTimerMs = 3e3;
  var requestMs = 8e3;
  var wakeMs = { timer: 120, request: 400 };
  var maxDepth = 4;
  var chainMs = 1200;
  var root = { depth: 0, spent: 0 };
  var timers = /* @__PURE__ */ new Map();
  var intervals = /* @__PURE__ */ new Map();
  var requests = /* @__PURE__ */ new Set();
  var loading = true;
  var acting = false;
  var wake = { cause: root, at: -Infinity };
  function forgetWork() {
    loading = false;
    timers.clear();
    intervals.clear();
    requests.clear();
  }
  function setActing(value) {
    acting = value;
    leaveWake(root);
  }
  function pendingWork() {
    const now = performance.now();
    const delays = [...timers.values()].map(({ delay }) => delay);
    return {
      soon: delays.some((delay) => delay <= shortTimerMs) || [...requests].some(({ started }) => now - started < requestMs),
      later: delays.length > 0
    };
  }
  function runDueTimers() {
    for (const [id, timer] of [...timers]) {
      if (timer.due > performance.now() || !timers.has(id)) continue;
      clearTimeout(id);
      timers.set(id, timer);
      guarded(timer.run);
    }
    for (const interval of intervals.values()) if (interval.due <= performance.now()) guarded(interval.run);
  }
  function guarded(callback) {
    try {
      callback();
    } catch (error) {
      reportError(error);
    }
  }
  function leaveWake(cause) {
    wake = { cause, at: performance.now() };
  }
  function currentCause(kind) {
    if (lifetime.signal.aborted) return void 0;
    if (acting) return root;
    return performance.now() - wake.at < wakeMs[kind] && wake.cause.depth < maxDepth ? wake.cause : void 0;
  }
  function startRequest() {
    const cause = currentCause("request") ?? (loading && performance.now() < requestMs ? root : void 0);
    const request = { started: performance.now() };
    if (cause) requests.add(request);
    return () => {
      if (cause && requests.delete(request)) leaveWake({ ...cause, depth: cause.depth + 1 });
    };
  }
  function hookWork() {
    patch(window, "setTimeout", (setTimeout) => (handler, timeout, ...rest) => {
      const cause = currentCause("timer");
      const delay = Number(timeout) || 0;
      const limit = cause?.spent ? chainMs - cause.spent : longTimerMs;
      if (!cause || typeof handler !== "function" || delay > limit) return setTimeout(handler, timeout, ...rest);
      const run = () => {
        const followed = timers.delete(id);
        const next = { depth: cause.depth + 1, spent: cause.spent + delay };
        if (followed) leaveWake(next);
        handler.apply(window, rest);
        if (followed) leaveWake(next);
      };
      const id = setTimeout(run, delay);
      timers.set(id, { due: performance.now() + delay, delay, run });
      return id;
    });
    patch(window, "setInterval", (setInterval) => (handler, timeout, ...rest) => {
      const delay = Number(timeout) || 0;
      if (!currentCause("timer") || typeof handler !== "function" || delay > quickIntervalMs)
        return setInterval(handler, timeout, ...rest);
      const run = () => {
        interval.due = performance.now() + delay;
        handler.apply(window, rest);
      };
      const interval = { due: performance.now() + delay, delay, run };
      const id = setInterval(run, delay);
      intervals.set(id, interval);
      return id;
    });
    for (const name of ["clearTimeout", "clearInterval"]) {
      patch(window, name, (clear) => (id) => {
        timers.delete(id);
        intervals.delete(id);
        clear(id);
      });
    }
    patch(window, "fetch", (fetch) => (...request) => {
      return fetch(...request).finally(startRequest());
    });
    for (const name of ["json", "text", "blob"]) {
      patch(Response.prototype, name, (read) => {
        return function() {
          return read.call(this).finally(startRequest());
        };
      });
    }
    patch(XMLHttpRequest.prototype, "send", (send) => {
      return function(body) {
        this.addEventListener("loadend", startRequest(), { once: true });
        send.call(this, body);
      };
    });
  }

  // src/content/hooks/hidden.ts
  var maxFrames = 20;
  var framesLeft = maxFrames;
  var frameCallbacks = /* @__PURE__ */ new Map();
  var callbacks = /* @__PURE__ */ new WeakMap();
  var watches = /* @__PURE__ */ new Map();
  function expectFrames() {
    framesLeft = maxFrames;
  }
  function catchUp() {
    runDueTimers();
    const wanted = frameCallbacks.size > 0 && framesLeft-- > 0;
    for (const [id, callback] of [...frameCallbacks]) {
      if (!frameCallbacks.has(id)) continue;
      cancelAnimationFrame(id);
      guarded(() => callback(performance.now()));
    }
    for (const [observer, watch] of [...watches]) reportIntersections(observer, watch);
    return wanted;
  }
  function hookRendering() {
    patch(window, "requestAnimationFrame", (request) => (callback) => {
      const id = request((time) => {
        frameCallbacks.delete(id);
        callback(time);
      });
      frameCallbacks.set(id, callback);
      return id;
    });
    patch(window, "cancelAnimationFrame", (cancel) => (id) => {
      frameCallbacks.delete(id);
      cancel(id);
    });
    patch(window, "IntersectionObserver", (Native) => {
      return class extends Native {
        constructor(callback, options) {
          super(callback, options);
          callbacks.set(this, callback);
        }
        observe(target) {
          super.observe(target);
          const callback = callbacks.get(this);
          if (!callback || lifetime.signal.aborted) return;
          const watch = watches.get(this) ?? { callback, targets: /* @__PURE__ */ new Map() };
          watches.set(this, watch);
          watch.targets.set(target, void 0);
        }
        unobserve(target) {
          super.unobserve(target);
          watches.get(this)?.targets.delete(target);
        }
        disconnect() {
          super.disconnect();
          watches.delete(this);
        }
      };
    });
    lifetime.signal.addEventListener("abort", () => watches.clear());
  }
  function reportIntersections(observer, { callback, targets }) {
    const entries = [];
    for (const [target, before] of targets) {
      const entry = measure(observer, target);
      if (entry.isIntersecting === before) continue;
      targets.set(target, entry.isIntersecting);
      entries.push(entry);
    }
    if (entries.length) guarded(() => callback.call(observer, entries, observer));
  }
  function measure({ root: root2, rootMargin }, target) {
    const rootBounds = root2 instanceof Element ? root2.getBoundingClientRect() : new DOMRect(0, 0, innerWidth, innerHeight);
    const margins = rootMargin.split(" ").map((side) => parseFloat(side) * (side.endsWith("%") ? rootBounds.height / 100 : 1));
    const [top = 0, right = 0, bottom = 0, left = 0] = margins;
    const box = target.getBoundingClientRect();
    const isIntersecting = target.getClientRects().length > 0 && box.bottom >= rootBounds.top - top && box.top <= rootBounds.bottom + bottom + 1 && box.right >= rootBounds.left - left && box.left <= rootBounds.right + right;
    return {
      target,
      isIntersecting,
      rootBounds,
      boundingClientRect: box,
      intersectionRect: isIntersecting ? box : new DOMRect(),
      intersectionRatio: Number(isIntersecting),
      time: performance.now()
    };
  }

  // src/content/hooks/shared.ts
  function announceFocus(before, after) {
    const [from, to] = [before, after].map((element) => element === document.body ? null : element ?? null);
    if (from === to) return;
    const fire = (element, plain, bubbling, relatedTarget) => {
      element.dispatchEvent(new FocusEvent(plain, { composed: true, relatedTarget }));
      element.dispatchEvent(new FocusEvent(bubbling, { bubbles: true, composed: true, relatedTarget }));
    };
    if (from) fire(from, "blur", "focusout", to);
    if (to) fire(to, "focus", "focusin", from);
  }
  function offeredCopy(target) {
    const clipboardData = new DataTransfer();
    target.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true, composed: true }));
    return clipboardData;
  }
  function copiedText(active) {
    const offered = offeredCopy(active).getData("text/plain");
    if (offered || active.matches("[type=password]")) return offered;
    const box = active instanceof HTMLInputElement || active instanceof HTMLTextAreaElement;
    return box && active.value.slice(active.selectionStart ?? 0, active.selectionEnd ?? 0) || String(getSelection());
  }

  // src/content/hooks/wire.ts
  var commandEvent = "passo:command";
  var reportEvent = "passo:report";
  var captureEvent = "passo:capture";
  function emit(event, message) {
    window.dispatchEvent(new CustomEvent(event, { detail: JSON.stringify(message) }));
  }
  function receive(event, listener, signal) {
    window.addEventListener(event, (received) => listener(JSON.parse(received.detail)), { signal });
  }

  // src/content/hooks/windows.ts
  var answers = [];
  function setAnswers(next) {
    answers = next;
  }
  var unheard = [];
  function notify(notice) {
    if (unheard) unheard.push(notice);
    else emit(reportEvent, { notice });
  }
  function flushNotices() {
    const notices = unheard ?? [];
    unheard = void 0;
    notices.forEach(notify);
  }
  function takeAnswer(kind, text) {
    const message = String(text ?? "");
    const at = answers.findIndex(({ dialog }) => dialog.kind === kind && dialog.message === message);
    if (at >= 0) return answers.splice(at, 1)[0];
    notify({ dialog: { kind, message } });
    return void 0;
  }
  function hookDialogs() {
    patch(window, "alert", (alert) => (message) => {
      if (isDriving()) takeAnswer("alert", message);
      else alert(message);
    });
    patch(window, "confirm", (confirm) => (message) => {
      return isDriving() ? takeAnswer("confirm", message) !== void 0 : confirm(message);
    });
    patch(window, "prompt", (prompt) => (message, preset) => {
      if (!isDriving()) return prompt(message, preset);
      const answer = takeAnswer("prompt", message);
      return answer ? answer.text ?? preset ?? "" : null;
    });
  }
  function hookWindows() {
    patch(window, "open", (open) => (url, target, features) => {
      if (!isDriving() || target && isOwnFrame(target)) return open(url, target, features);
      const blank = !target || target === "_blank";
      const foreign = URL.parse(url ?? "", document.baseURI)?.origin !== location.origin && Boolean(url);
      if (/noopener|noreferrer/.test(features ?? "") || blank && foreign && !features) return standIn(url);
      const name = blank ? `window${Math.random()}` : target;
      emit(reportEvent, { window: { name, features: features ?? "" } });
      const real = open(url, name, features);
      if (real && blank) real.name = "";
      return real ?? standIn(url);
    });
    patch(HTMLElement.prototype, "click", (click) => {
      return function() {
        const stray = isDriving() && !this.parentNode && this.matches("a[href], input[type=file]");
        if (stray) document.head.append(this);
        click.call(this);
        if (stray) this.remove();
      };
    });
    patch(HTMLInputElement.prototype, "showPicker", (showPicker) => {
      return function() {
        if (isDriving() && this.type === "file") this.click();
        else showPicker.call(this);
      };
    });
  }
  function isOwnFrame(target) {
    return /^_(self|top|parent)$/i.test(target) || document.getElementsByName(target)[0] instanceof HTMLIFrameElement;
  }
  function standIn(url) {
    const go = (address) => {
      if (address && address !== "about:blank") notify({ open: new URL(address, document.baseURI).href });
    };
    const location2 = Object.defineProperty({ assign: go, replace: go }, "href", { set: go });
    const nothing = () => {
    };
    go(url);
    return Object.defineProperty(
      {
        closed: false,
        document: document.implementation.createHTMLDocument(),
        focus: nothing,
        blur: nothing,
        close: nothing,
        postMessage: nothing
      },
      "location",
      { get: () => location2, set: go }
    );
  }

  // src/content/hooks/input.ts
  function focused() {
    let element = document.activeElement ?? document.documentElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element;
  }
  function hookFocus() {
    const hasFocus = document.hasFocus.bind(document);
    patch(Document.prototype, "hasFocus", (real) => {
      return function() {
        return real.call(this) || isDriving() && this === document;
      };
    });
    const announced = (move) => function(options) {
      const active = () => this.getRootNode().activeElement === this ? this : focused();
      const before = active();
      move.call(this, options);
      if (isDriving() && !hasFocus()) announceFocus(before, active());
    };
    patch(HTMLElement.prototype, "focus", announced);
    patch(HTMLElement.prototype, "blur", announced);
  }
  function hookClipboard() {
    patch(Document.prototype, "execCommand", (run) => {
      return function(...command) {
        if (!isDriving() || String(command[0]).toLowerCase() !== "copy") return run.apply(this, command);
        notify({ copied: copiedText(focused()) });
        return true;
      };
    });
    if (!isSecureContext) return;
    patch(Clipboard.prototype, "writeText", (write) => {
      return async function(text) {
        return isDriving() ? notify({ copied: String(text) }) : write.call(this, text);
      };
    });
    patch(Clipboard.prototype, "write", (write) => {
      return async function(items) {
        const item = isDriving() && items.find(({ types }) => types.includes("text/plain"));
        return item ? notify({ copied: await (await item.getType("text/plain")).text() }) : write.call(this, items);
      };
    });
  }
  function hookCapture() {
    let captor;
    patch(Element.prototype, "setPointerCapture", (capture) => {
      return function(pointer) {
        if (!isDriving()) return capture.call(this, pointer);
        captor = this;
        this.dispatchEvent(new Event(captureEvent, { composed: true }));
      };
    });
    patch(Element.prototype, "hasPointerCapture", (has) => {
      return function(pointer) {
        return isDriving() ? captor === this : has.call(this, pointer);
      };
    });
    patch(Element.prototype, "releasePointerCapture", (release) => {
      return function(pointer) {
        if (captor === this) captor = void 0;
        else release.call(this, pointer);
      };
    });
  }

  // src/content/hooks/index.ts
  var installed = /* @__PURE__ */ Symbol.for("passo.hooks");
  var claimMs = 3e3;
  var unclaimed;
  function obey(command) {
    clearTimeout(unclaimed);
    flushNotices();
    switch (command.kind) {
      case "begin":
        setDriving(true);
        setAnswers(command.answers);
        forgetWork();
        break;
      case "acting":
      case "acted":
        setActing(command.kind === "acting");
        expectFrames();
        break;
      case "poll": {
        const drawing = document.hidden && catchUp();
        const work = pendingWork();
        emit(reportEvent, { work: { ...work, soon: work.soon || drawing } });
        break;
      }
      case "release":
        lifetime.abort();
        Reflect.deleteProperty(window, installed);
    }
  }
  function yieldToUser(event) {
    if (event.isTrusted) setDriving(false);
  }
  if (!(installed in window)) {
    Reflect.defineProperty(window, installed, { configurable: true });
    const { signal } = lifetime;
    receive(commandEvent, obey, signal);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, yieldToUser, { capture: true, signal });
    unclaimed = window.setTimeout(() => obey({ kind: "release" }), claimMs);
    hookDialogs();
    hookWindows();
    hookFocus();
    hookClipboard();
    hookCapture();
    hookWork();
    hookRendering();
  }
})();
