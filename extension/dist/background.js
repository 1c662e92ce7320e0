"use strict";
(() => {
  // src/failure.ts
  var Failure = class _Failure extends Error {
    data;
    constructor(code, message, remedy) {
      super(message);
      this.data = { code, message, remedy };
    }
    /** Revives an error that arrived in a message. */
    static from(data) {
      return new _Failure(data.code, data.message, data.remedy);
    }
  };
  function errorData(thrown) {
    if (thrown instanceof Failure) return thrown.data;
    return { code: "internal", message: thrown instanceof Error ? thrown.message : String(thrown) };
  }

  // src/protocol.gen.ts
  var MethodTabOpen = "tab.open";
  var MethodTabCurrent = "tab.current";
  var MethodTabClose = "tab.close";
  var MethodTabRelease = "tab.release";
  var MethodLook = "page.look";
  var MethodRead = "page.read";
  var MethodOutline = "page.outline";
  var MethodAct = "page.act";
  var MethodFilePart = "file.part";
  var MethodLists = "page.lists";
  var MethodHistoryDelete = "history.delete";
  var MethodHistoryClear = "history.clear";
  var Version = 1;
  var NativeHost = "app.passo.host";
  var MaxTask = 2e3;
  var MethodHello = "hello";
  var MethodPing = "ping";
  var MethodWatchLeft = "watch.left";
  var MethodWatchMoved = "watch.moved";
  var MethodRecordState = "record.state";
  var MethodRecordUpdate = "record.update";
  var MethodWatchStart = "watch.start";
  var MethodWatchStop = "watch.stop";
  var MethodWatchSaw = "watch.saw";
  var MethodRunStart = "run.start";
  var MethodRunList = "run.list";
  var MethodRunUpdate = "run.update";
  var MethodPullUpdate = "pull.update";

  // src/background/channel.ts
  function openNative(listener) {
    const port = chrome.runtime.connectNative(NativeHost);
    port.onMessage.addListener(listener.message);
    port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      listener.closed();
    });
    return { send: (message) => port.postMessage(message), close: () => port.disconnect() };
  }
  function openSocket(pairing, listener) {
    const socket = new WebSocket(`ws://127.0.0.1:${pairing.port}/`, ["passo", `token.${pairing.token}`]);
    const early = [];
    socket.onopen = () => {
      for (const text of early.splice(0)) socket.send(text);
    };
    socket.onmessage = (event) => listener.message(JSON.parse(event.data));
    socket.onclose = listener.closed;
    return {
      send(message) {
        const text = JSON.stringify(message);
        if (socket.readyState === WebSocket.CONNECTING) early.push(text);
        else socket.send(text);
      },
      close() {
        socket.onclose = null;
        socket.close();
      }
    };
  }

  // src/background/rpc.ts
  var applicationError = -32e3;
  function noHost() {
    return new Failure("no_host", "Passo's host is not running", "Run `passo setup`, then `passo doctor`");
  }
  var Peer = class {
    constructor(connect2, handlers2) {
      this.handlers = handlers2;
      const { promise, resolve } = Promise.withResolvers();
      this.ended = promise;
      this.end = resolve;
      this.channel = connect2({ message: (message) => this.receive(message), closed: () => this.close() });
    }
    handlers;
    /** Resolves when the channel has closed, from either side. */
    ended;
    channel;
    pending = /* @__PURE__ */ new Map();
    end;
    open = true;
    lastId = 0;
    call(method, params) {
      if (!this.open) return Promise.reject(noHost());
      const id = ++this.lastId;
      const reply = Promise.withResolvers();
      this.pending.set(id, reply);
      this.send({ id, method, params });
      return reply.promise;
    }
    notify(method, params) {
      this.send({ method, params });
    }
    close() {
      if (!this.open) return;
      this.open = false;
      this.channel.close();
      for (const reply of this.pending.values()) reply.reject(noHost());
      this.pending.clear();
      this.end();
    }
    send(message) {
      if (!this.open) return;
      try {
        this.channel.send({ jsonrpc: "2.0", ...message });
      } catch {
        this.close();
      }
    }
    receive(message) {
      if (message.method !== void 0) {
        void this.serve(message.method, message);
        return;
      }
      const { id = 0, error, result } = message;
      const reply = this.pending.get(id);
      this.pending.delete(id);
      if (error) reply?.reject(Failure.from(error.data ?? { code: "internal", message: error.message }));
      else reply?.resolve(result);
    }
    async serve(method, { id, params }) {
      let reply;
      try {
        const handler = this.handlers.get(method);
        if (!handler) throw new Failure("version", `The extension does not know ${method}`, "Run `passo setup` again");
        reply = { id, result: await handler(params) ?? null };
      } catch (thrown) {
        const data = errorData(thrown);
        reply = { id, error: { code: applicationError, message: data.message, data } };
      }
      if (id !== void 0) this.send(reply);
    }
  };

  // src/background/link.ts
  var build = "504db519e25f250a";
  var pingMs = 15e3;
  var firstRetryMs = 250;
  var lastRetryMs = 15e3;
  var handlers = /* @__PURE__ */ new Map();
  var watchers = [];
  var link;
  var retryMs = firstRetryMs;
  var retry;
  function handle(method, handler) {
    handlers.set(method, handler);
  }
  async function call(method, params) {
    return (await connect()).call(method, params);
  }
  function watchLink(watcher) {
    watchers.push(watcher);
  }
  function stayLinked() {
    void chrome.alarms.create("link", { periodInMinutes: 0.5 });
    chrome.alarms.onAlarm.addListener(reconnect);
    chrome.runtime.onStartup.addListener(reconnect);
    reconnect();
  }
  function reconnect() {
    connect().catch(() => {
    });
  }
  function connect() {
    if (!link) {
      link = findHost();
      link.then(keep, lost);
    }
    return link;
  }
  async function keep(peer) {
    retryMs = firstRetryMs;
    for (const watcher of watchers) watcher();
    const pings = setInterval(() => peer.notify(MethodPing), pingMs);
    await peer.ended;
    clearInterval(pings);
    lost(noHost());
  }
  function lost(cause) {
    link = void 0;
    for (const watcher of watchers) watcher(errorData(cause));
    clearTimeout(retry);
    retry = setTimeout(reconnect, retryMs);
    retryMs = Math.min(retryMs * 2, lastRetryMs);
  }
  async function findHost() {
    try {
      return await greet(openNative);
    } catch (fault) {
      const pairing = await readOwnFile("pairing.json");
      if (!pairing) throw fault;
      return greet((listener) => openSocket(JSON.parse(pairing), listener));
    }
  }
  async function greet(open2) {
    const hello = { version: Version, build, profile: await profileName(), browser: brand() };
    const peer = new Peer(open2, handlers);
    try {
      const welcome = await peer.call(MethodHello, hello);
      if (welcome.build !== build) await reloadIfOutdated();
      return peer;
    } catch (fault) {
      peer.close();
      if (fault instanceof Failure && fault.data.code === "version") await reloadIfOutdated();
      throw fault;
    }
  }
  async function reloadIfOutdated() {
    const onDisk = await readOwnFile("build.txt");
    const { reloadedFor } = await chrome.storage.local.get("reloadedFor");
    if (onDisk === build || onDisk === reloadedFor) return;
    await chrome.storage.local.set({ reloadedFor: onDisk });
    chrome.runtime.reload();
  }
  async function profileName() {
    const { profile } = await chrome.storage.local.get("profile");
    if (typeof profile === "string") return profile;
    const fresh = await readOwnFile("profile.txt") ?? crypto.randomUUID().slice(0, 8);
    await chrome.storage.local.set({ profile: fresh });
    return fresh;
  }
  function brand() {
    const { userAgentData } = navigator;
    return userAgentData?.brands.find(({ brand: brand2 }) => !/Chromium|Brand/.test(brand2))?.brand ?? "Chromium";
  }
  async function readOwnFile(name) {
    try {
      return await (await fetch(chrome.runtime.getURL(name), { cache: "no-store" })).text();
    } catch {
      return void 0;
    }
  }

  // src/background/state.ts
  var maxMessage = 2e3;
  var TabState = class {
    /** The document of each frame that has the scripts. */
    documents = /* @__PURE__ */ new Map();
    /** The documents whose rows have been numbered. The page's own comes first. */
    numbered = [];
    /** The pieces of the next upload. */
    parts = [];
    /** The latest action, with the answers that it was given, in case a dialog needs it repeated. */
    last;
    /** A confirm or prompt that was declined for now. */
    question;
    alert;
    /** An address that the page wants in a new tab. */
    open;
    downloading = false;
    copied;
    /** Whether the browser has been told not to discard the tab. */
    kept = false;
    /** Notices come from the page's world, so nothing in them is taken on trust. */
    hear(notices) {
      for (const { dialog, open: open2, download, copied } of notices) {
        if (typeof open2 === "string" && /^https?:\/\//.test(open2)) this.open ??= open2;
        if (typeof copied === "string") this.copied = copied;
        if (download) this.downloading = true;
        if (typeof dialog?.message !== "string") continue;
        const heard2 = { kind: dialog.kind, message: dialog.message };
        if (heard2.kind === "alert") this.alert = heard2;
        else if (heard2.kind === "confirm" || heard2.kind === "prompt") this.question ??= heard2;
      }
    }
    forgetNotices() {
      this.question = this.alert = this.open = this.copied = void 0;
      this.downloading = false;
    }
  };
  function clipped(dialog) {
    return dialog && { kind: dialog.kind, message: dialog.message.slice(0, maxMessage) };
  }
  var states = /* @__PURE__ */ new Map();
  function stateOf(tab) {
    const state = states.get(tab) ?? new TabState();
    states.set(tab, state);
    return state;
  }
  function forget(tab) {
    states.delete(tab);
  }

  // src/background/time.ts
  function sleep(ms) {
    return new Promise((done) => setTimeout(done, ms));
  }
  function within(ms, promise, late) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(late()), ms);
      promise.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
  async function until(ms, check, everyMs = 30) {
    const deadline = Date.now() + ms;
    for (; ; ) {
      const value = await check();
      if (value || Date.now() >= deadline) return value;
      await sleep(everyMs);
    }
  }

  // src/background/frames.ts
  var maxFrames = 25;
  var maxChildren = 100;
  var pageMs = 2e4;
  var frameMs = 5e3;
  var Silence = class extends Error {
    constructor(timedOut, message = "The page did not answer") {
      super(message);
      this.timedOut = timedOut;
    }
    timedOut;
  };
  var injections = /* @__PURE__ */ new Map();
  async function ask(frame, call2, ...[argument]) {
    const { documents } = stateOf(frame.tab);
    const ms = frame.frameId ? frameMs : pageMs;
    const request = { call: call2, argument, expires: Date.now() + ms };
    const send = async () => {
      if (documents.get(frame.frameId) !== frame.documentId) await inject(frame);
      return chrome.tabs.sendMessage(frame.tab, request, { documentId: frame.documentId });
    };
    const reply = await within(ms, send(), () => new Silence(true)).catch((fault) => {
      if (fault instanceof Silence || fault instanceof Failure) throw fault;
      documents.delete(frame.frameId);
      throw new Silence(false, fault.message);
    });
    if (!reply) throw new Silence(false);
    stateOf(frame.tab).hear(reply.notices);
    if (reply.error) throw Failure.from(reply.error);
    return reply.value;
  }
  function inject({ tab, frameId, documentId }) {
    let injection = injections.get(documentId);
    if (injection) return injection;
    const common = { target: { tabId: tab, documentIds: [documentId] }, injectImmediately: true };
    injection = Promise.all([
      chrome.scripting.executeScript({ ...common, files: ["hooks.js"], world: "MAIN" }),
      chrome.scripting.executeScript({ ...common, files: ["content.js"] })
    ]).then(() => stateOf(tab).documents.set(frameId, documentId), refuseIfBarred).finally(() => injections.delete(documentId));
    injections.set(documentId, injection);
    return injection;
  }
  function refuseIfBarred(fault) {
    if (!/cannot be scripted|Cannot access/i.test(fault.message)) throw fault;
    throw restricted("this page");
  }
  function restricted(what) {
    return new Failure(
      "restricted",
      `The browser does not let extensions use ${what}`,
      "Go to a website first, or name one in the task"
    );
  }
  async function framesOf(tab) {
    const frames = await chrome.webNavigation.getAllFrames({ tabId: tab }) ?? [];
    return frames.filter(({ documentLifecycle }) => documentLifecycle === "active").map(({ frameId, documentId, url, parentFrameId, errorOccurred }) => ({
      tab,
      frameId,
      documentId,
      url,
      parentFrameId,
      failed: errorOccurred
    }));
  }
  var Walk = class {
    room = maxFrames - 1;
    /** Why a visible frame was not read, if one was not. */
    leftOut;
    /** Those of the children that there is room for. */
    take(children) {
      const taken = children.slice(0, this.room);
      this.room -= taken.length;
      if (taken.length < children.length) this.leftOut = `only ${maxFrames} of its frames were read`;
      return taken;
    }
    /** Passes over a frame that failed. One that shows an error, or has just left, has nothing to be missed. */
    skip = (fault) => {
      if (fault instanceof Silence && fault.timedOut) this.leftOut ??= "one of its frames did not answer";
    };
  };
  async function childrenOf(parent2, slots, walk = new Walk()) {
    if (!slots.length) return [];
    const all = (await framesOf(parent2.tab)).filter(({ parentFrameId }) => parentFrameId === parent2.frameId).sort((a, b) => a.frameId - b.frameId);
    const frames = all.slice(0, maxChildren);
    const unseen2 = new Walk();
    if (frames.length < all.length) unseen2.leftOut = "it has too many frames to be read whole";
    const indexes = await Promise.all(frames.map((frame) => indexInParent(frame).catch(unseen2.skip)));
    const unplaced = frames.filter((_, at) => indexes[at] === -1);
    return slots.flatMap((slot) => {
      const frame = slot.index >= 0 ? frames[indexes.indexOf(slot.index)] : unplaced.splice(
        Math.max(
          0,
          unplaced.findIndex(({ url }) => url === slot.src)
        ),
        1
      )[0];
      if (!frame) walk.leftOut ??= unseen2.leftOut;
      return frame ? [{ frame, slot }] : [];
    });
  }
  async function indexInParent({ tab, documentId }) {
    const probe = chrome.scripting.executeScript({
      target: { tabId: tab, documentIds: [documentId] },
      injectImmediately: true,
      func: () => {
        let index = parent.length - 1;
        while (index >= 0 && parent[index] !== window) index--;
        return index;
      }
    });
    const results = await within(frameMs, probe, () => new Silence(true));
    return results[0]?.result;
  }
  async function visibleChildren(parent2, walk) {
    const any = (await framesOf(parent2.tab)).some(({ parentFrameId }) => parentFrameId === parent2.frameId);
    return any ? childrenOf(parent2, await ask(parent2, "slots"), walk) : [];
  }
  async function visibleFrames(top, walk = new Walk()) {
    const frames = [top];
    for (const parent2 of frames) {
      const children = await visibleChildren(parent2, walk).catch(walk.skip);
      frames.push(...walk.take(children ?? []).map(({ frame }) => frame));
    }
    return frames;
  }

  // src/background/tabs.ts
  var blank = /^(about:blank|(chrome|edge|brave):\/\/(newtab|new-tab-page)|chrome-search:|$)/;
  var tries = 8;
  var probeMs = 2e3;
  var loadingMs = 16e3;
  function describe({ id = 0, url, pendingUrl, title }) {
    return { id, url: url || pendingUrl, title };
  }
  function isOpen(id) {
    return chrome.tabs.get(id).then(
      () => true,
      () => false
    );
  }
  async function getTab(id) {
    try {
      return await chrome.tabs.get(id);
    } catch {
      forget(id);
      throw new Failure("no_tab", "The tab has been closed", "Open a page and start again");
    }
  }
  async function currentTab() {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    if (!tab) throw new Failure("no_tab", "The browser has no tab open", "Open the page that the task is about");
    return describe(tab);
  }
  async function openTab() {
    const tabs = await chrome.tabs.query({ windowType: "normal" });
    const url = "about:blank";
    const [first] = tabs;
    if (first) {
      const active = tabs.length === 1 && (first.url || first.pendingUrl) === url;
      return describe(await chrome.tabs.create({ url, active }));
    }
    const [tab] = (await chrome.windows.create({ url, focused: false }))?.tabs ?? [];
    if (!tab) throw new Failure("no_tab", "The browser would not open a window", "Open one and try again");
    return describe(tab);
  }
  async function openBeside(opener, url) {
    const { active, index, windowId } = await getTab(opener);
    const beside = chrome.tabs.create({ url, active, windowId, index: index + 1, openerTabId: opener });
    return (await beside.catch(() => chrome.tabs.create({ url, active: false }))).id;
  }
  async function frontOf(windowId) {
    return (await chrome.tabs.query({ active: true, windowId }))[0]?.id;
  }
  async function show(id) {
    if (id !== void 0) await chrome.tabs.update(id, { active: true }).catch(() => {
    });
  }
  async function topOf(id) {
    const { url = "", discarded, frozen, autoDiscardable, windowId } = await getTab(id);
    if (autoDiscardable) {
      stateOf(id).kept = true;
      await chrome.tabs.update(id, { autoDiscardable: false });
    }
    if (frozen) {
      const front = await frontOf(windowId);
      await chrome.tabs.update(id, { active: true });
      await show(front);
    }
    if (discarded) {
      await chrome.tabs.reload(id);
      throw new Silence(false);
    }
    if (blank.test(url)) return "blank";
    if (!/^(https?|file):/.test(url)) throw restricted(`${url.split(":")[0]}: pages`);
    const top = (await framesOf(id)).find(({ frameId }) => frameId === 0);
    if (!top) throw new Silence(false);
    return top.failed && await isShut(top) ? "failed" : top;
  }
  function isShut({ tab, documentId }) {
    const probe = chrome.scripting.executeScript({
      target: { tabId: tab, documentIds: [documentId] },
      injectImmediately: true,
      func: () => true
    });
    return within(probeMs, probe, () => new Silence(true)).then(
      () => false,
      (fault) => !(fault instanceof Silence)
    );
  }
  async function untilArrived(id, ms) {
    await until(ms, async () => {
      const tab = await chrome.tabs.get(id).catch(() => void 0);
      if (tab?.status !== "loading") return true;
      const top = (await framesOf(id).catch(() => [])).find(({ frameId }) => frameId === 0);
      return top?.url.startsWith("http") && !tab.pendingUrl && !await isShut(top);
    });
  }
  async function patiently(tab, read2) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await read2();
      } catch (fault) {
        if (!(fault instanceof Silence)) throw fault;
        if (fault.timedOut)
          throw new Failure(
            "refused",
            "The page does not answer",
            "Show the tab, and close any dialog on it or reload it"
          );
        if (attempt === tries)
          throw new Failure(
            "no_tab",
            `The tab has crashed, or keeps reloading (${fault.message})`,
            "Reload it and start again"
          );
        await sleep(attempt * 60);
        await untilArrived(tab, loadingMs / tries);
      }
    }
  }

  // src/background/lists.ts
  var frameMs2 = 2e4;
  function serveLists() {
    handle(MethodLists, ({ id, shape = "" }) => patiently(id, () => listsOfTab(id, shape)));
  }
  async function listsOfTab(tab, shape) {
    const top = await topOf(tab);
    if (typeof top === "string") return [];
    const found = (await visibleFrames(top)).map(async (frame) => {
      if (frame === top) return listsIn(frame, shape);
      const { origin } = new URL(frame.url || "about:blank");
      const foreign = origin !== new URL(top.url).origin && /^https?:/.test(origin);
      const lists = await listsIn(frame, shape).catch(() => []);
      return lists.map((list) => foreign ? { ...list, origin } : list);
    });
    return (await Promise.all(found)).flat();
  }
  function listsIn({ tab, documentId }, shape) {
    const page = { target: { tabId: tab, documentIds: [documentId] }, injectImmediately: true };
    const read2 = async () => {
      try {
        await chrome.scripting.executeScript({ ...page, files: ["lists.js"] });
        const [reply] = await chrome.scripting.executeScript({
          ...page,
          func: (followed) => globalThis.passoLists?.(followed),
          args: [shape]
        });
        return reply?.result ?? [];
      } catch {
        throw new Silence(false);
      }
    };
    return within(frameMs2, read2(), () => new Silence(true));
  }

  // src/content/see/editors.ts
  var CODE_EDITORS = ".CodeMirror, .cm-content, .ace_editor, .monaco-editor";
  function editorTexts(selector) {
    return [...document.querySelectorAll(selector)].map((host) => {
      const monaco = globalThis.monaco?.editor.getEditors().find((one) => one.getDomNode() === host);
      const model = host.CodeMirror ?? host.env?.editor ?? monaco;
      const text = model?.getValue() ?? (host.cmTile ?? host.cmView)?.view?.state.doc.toString();
      return typeof text === "string" ? text : "";
    });
  }

  // src/background/documents.ts
  var probeMs2 = 5e3;
  var pdfMs = 3e4;
  function targetOf({ tab, documentId }) {
    return { target: { tabId: tab, documentIds: [documentId] }, injectImmediately: true };
  }
  async function pdfIn(frame) {
    const common = targetOf(frame);
    const read2 = async () => {
      const func = () => document.contentType === "application/pdf" ? globalThis.passoPdf ?? "unread" : null;
      const probe = async () => (await chrome.scripting.executeScript({ ...common, func }))[0]?.result;
      let found = await probe();
      if (found === "unread") {
        await chrome.scripting.executeScript({ ...common, files: ["pdf.js"] });
        found = await probe();
      }
      return typeof found === "string" ? { fault: "its reader did not start" } : found ?? void 0;
    };
    const late = new Error("late");
    return within(pdfMs, read2(), () => late).catch((fault) => {
      if (fault === late) return { fault: "it takes too long to read" };
      throw new Silence(false, fault.message);
    });
  }
  function serveCharacterMaps() {
    chrome.runtime.onMessage.addListener(({ cMap }, _, respond) => {
      if (!cMap || !/^[\w-]+\.bcmap$/.test(cMap)) return false;
      fetch(`cmaps/${cMap}`).then((response) => response.arrayBuffer()).then(
        (data) => respond([...new Uint8Array(data)]),
        () => respond()
      );
      return true;
    });
  }
  async function editorsIn(frame) {
    const call2 = chrome.scripting.executeScript({
      ...targetOf(frame),
      world: "MAIN",
      func: editorTexts,
      args: [CODE_EDITORS]
    });
    const results = await within(probeMs2, call2, () => new Silence(true)).catch(() => []);
    const texts = results[0]?.result;
    return Array.isArray(texts) ? texts.map((text) => typeof text === "string" ? text : "") : [];
  }

  // src/background/look.ts
  var idsPerFrame = 1e5;
  var maxLayerText = 600;
  var maxText = 4e6;
  var unreadPdf = "a PDF could not be read";
  var failedText = "This page could not be loaded";
  var emptyText = "This page shows no text that can be read: it is empty, or a picture, a video or a drawing";
  function plainRow(id, role, text) {
    return { id, role, text, importance: role === "alert" ? 1e3 : 300, bg: "none", box: [0, 0, 0, 0] };
  }
  function unreadable(fault) {
    return `This PDF cannot be read: ${fault}`;
  }
  async function withPdf(frame, snapshot) {
    const pdf = snapshot.rows?.length ? void 0 : await pdfIn(frame);
    if (!pdf) return snapshot;
    if ("fault" in pdf) return { ...snapshot, rows: [plainRow(1, "alert", unreadable(pdf.fault))], left_out: unreadPdf };
    const rows = pdf.lines.map((line, at) => plainRow(at + 1, "text", line));
    const more = pdf.moreLines ? `the table has only its first ${rows.length} lines` : void 0;
    return { ...snapshot, rows, left_out: pdf.leftOut ?? more };
  }
  function look(tab) {
    return patiently(tab, async () => {
      const top = await topOf(tab);
      if (typeof top === "string") {
        const { url = "", title = "" } = await getTab(tab);
        return { url, title, document: top, rows: top === "failed" ? [plainRow(1, "alert", failedText)] : [] };
      }
      const state = stateOf(tab);
      if (state.numbered[0] !== top.documentId) state.numbered = [top.documentId];
      const walk = new Walk();
      const snapshot = await lookInto(top, new URL(top.url).origin, walk);
      return { ...snapshot, ...cutBy(snapshot.left_out ?? walk.leftOut), dialog: clipped(state.question) };
    });
  }
  function read(tab) {
    return patiently(tab, async () => {
      const top = await topOf(tab);
      if (typeof top === "string") return { text: top === "failed" ? failedText : "" };
      const walk = new Walk();
      const frames = await visibleFrames(top, walk);
      const parts = await Promise.all(
        frames.map((frame) => frame === top ? textIn(frame) : textIn(frame).catch(walk.skip))
      );
      const text = parts.flatMap((part) => part?.text || []).join("\n");
      if (text.length > maxText)
        return { text: text.slice(0, maxText).toWellFormed(), ...cutBy("it is too long to be read whole") };
      return { text: text || emptyText, ...cutBy(parts.find((part) => part?.left_out)?.left_out ?? walk.leftOut) };
    });
  }
  function cutBy(reason) {
    return reason ? { cut: true, left_out: reason } : {};
  }
  async function textIn(frame) {
    const own = await ask(frame, "read", await editorsIn(frame));
    const pdf = own.text ? void 0 : await pdfIn(frame);
    if (!pdf) return own;
    return "fault" in pdf ? { text: unreadable(pdf.fault), left_out: unreadPdf } : { text: pdf.text, left_out: pdf.leftOut };
  }
  function locate(tab, id) {
    return { documentId: stateOf(tab).numbered[Math.floor(id / idsPerFrame)], local: id % idsPerFrame };
  }
  async function lookInto(frame, pageOrigin, walk) {
    const { snapshot: own, spots } = await ask(frame, "look");
    const snapshot = await withPdf(frame, own);
    const { numbered } = stateOf(frame.tab);
    if (!numbered.includes(frame.documentId)) numbered.push(frame.documentId);
    const base = numbered.indexOf(frame.documentId) * idsPerFrame;
    if (base) renumber(snapshot, base);
    const taken = walk.take(await childrenOf(frame, spots, walk));
    const inner = await Promise.all(taken.map((child) => lookInto(child.frame, pageOrigin, walk).catch(walk.skip)));
    for (const [at, { slot }] of [...taken.entries()].reverse()) {
      const part = inner[at];
      if (part) embed(snapshot, part, { ...slot, layer: slot.layer && slot.layer + base });
    }
    const { origin } = new URL(frame.url || "about:blank");
    if (origin !== pageOrigin && !frame.url.startsWith("about:")) {
      for (const row of snapshot.rows ?? []) row.origin ??= origin;
    }
    return snapshot;
  }
  function renumber({ rows = [], layers = [], forms = [] }, base) {
    for (const item of [...rows, ...layers, ...forms]) item.id += base;
    for (const row of rows) {
      if (row.form) row.form += base;
      if (row.layer) row.layer += base;
      if (row.record) row.record += base;
      if (row.list) row.list += base;
    }
  }
  function embed(page, { rows = [], layers = [], forms = [], busy, left_out }, spot) {
    const around = page.layers?.find(({ id }) => id === spot.layer);
    for (const row of rows) {
      if (around) row.layer = around.id;
      if (spot.covered) row.covered = true;
      if (row.input === "editor" && rows.length === 1) row.text ||= spot.name || "editor";
    }
    if (around) {
      around.text = [around.text, ...rows.map(({ text }) => text)].join(" ").trim().slice(0, maxLayerText);
      around.typed ||= layers.some(({ typed }) => typed) || rows.some((row) => row.role === "textbox" && (row.value || row.filled));
    } else {
      page.layers = [...layers.map((layer) => ({ ...layer, modal: false })), ...page.layers ?? []];
    }
    const own = page.rows ?? [];
    page.rows = [...own.slice(0, spot.at), ...rows, ...own.slice(spot.at)];
    page.forms = [...page.forms ?? [], ...forms];
    page.busy ||= busy;
    page.left_out ??= left_out;
  }

  // src/background/target.ts
  function stale() {
    return new Failure("stale", "The element's page is no longer there", "Look again");
  }
  async function targetOf2({ tab, document: document2, action }) {
    const top = await topOf(tab);
    if (typeof top === "string")
      throw action.id ? stale() : new Failure("refused", "The tab shows no page", "Open one first");
    if (!action.id) return { top, frame: action.verb === "press" ? await focusedFrame(top) : top, id: 0 };
    if (document2) await ask(top, "expect", document2);
    const { documentId, local } = locate(tab, action.id);
    const frame = local === action.id ? top : (await framesOf(tab)).find((frame2) => frame2.documentId === documentId);
    if (!frame) throw stale();
    if (action.verb !== "drag") return { top, frame, id: local };
    const onto = locate(tab, Number(action.value));
    if (!onto.local) throw new Failure("usage", "The row to drop on has no id", "Give its id as the value");
    if (onto.documentId !== documentId)
      throw new Failure("refused", "The two rows are in different frames", "Drag it by hand");
    return { top, frame, id: local, onto: onto.local };
  }
  async function reachFrame({ tab, frameId }) {
    if (frameId === 0) return;
    const frames = await framesOf(tab);
    const parentId = frames.find((frame) => frame.frameId === frameId)?.parentFrameId;
    const parent2 = frames.find((frame) => frame.frameId === parentId);
    const child = parent2 && (await visibleChildren(parent2)).find(({ frame }) => frame.frameId === frameId);
    if (!child) throw stale();
    await reachFrame(parent2);
    await ask(parent2, "reachFrame", child.slot);
  }
  async function focusedFrame(frame) {
    const child = (await visibleChildren(frame)).find(({ slot }) => slot.focused);
    return child ? focusedFrame(child.frame) : frame;
  }

  // src/background/early.ts
  async function hookEarly(url) {
    const id = crypto.randomUUID();
    const script = {
      id,
      matches: [`${new URL(url).origin}/*`],
      js: ["hooks.js"],
      world: "MAIN",
      runAt: "document_start",
      persistAcrossSessions: false
    };
    await chrome.scripting.registerContentScripts([script]).catch(() => {
    });
    return () => chrome.scripting.unregisterContentScripts({ ids: [id] }).catch(() => {
    });
  }
  function dropEarlyHooks() {
    void chrome.scripting.getRegisteredContentScripts().then((scripts) => {
      const ids = scripts.filter(({ js }) => js?.some((file) => file.endsWith("hooks.js"))).map(({ id }) => id);
      return ids.length ? chrome.scripting.unregisterContentScripts({ ids }) : void 0;
    });
  }

  // src/background/watch.ts
  var pollMs = 15;
  var settleMs = 3e4;
  var bystanderMs = 3e3;
  var downloadStartMs = { announced: 6e3, possible: 750 };
  var downloadMs = 15e3;
  var aborted = "net::ERR_ABORTED";
  var Watch = class {
    /** `front` is the tab that the user sees in place of this one, and should go on seeing. */
    constructor(tab, front) {
      this.tab = tab;
      const navigation = chrome.webNavigation;
      this.onFrame(navigation.onBeforeNavigate, ({ frameId, url }) => {
        if (frameId === 0) void this.expect(url);
        this.navigating.add(frameId);
        if (!this.frames.has(frameId) && this.frames.size < maxFrames) this.frames.set(frameId, Date.now() + bystanderMs);
      });
      this.onFrame(navigation.onCommitted, ({ frameId, documentId, url }) => {
        this.navigating.delete(frameId);
        if (frameId === 0) {
          this.error = void 0;
          this.cancelled = false;
          this.navigating.clear();
          stateOf(tab).question = stateOf(tab).last = void 0;
        }
        if (this.frames.has(frameId) && /^https?:/.test(url)) inject({ tab, frameId, documentId, url }).catch(() => {
        });
      });
      this.onFrame(navigation.onErrorOccurred, ({ frameId, error }) => {
        this.navigating.delete(frameId);
        if (error === aborted) this.cancelled ||= this.frames.get(frameId) === Infinity;
        else if (frameId === 0) this.error = error;
      });
      for (const event of [navigation.onReferenceFragmentUpdated, navigation.onHistoryStateUpdated]) {
        this.onFrame(event, ({ frameId }) => this.navigating.delete(frameId));
      }
      this.on(navigation.onCreatedNavigationTarget, ({ sourceTabId, tabId }) => {
        if (sourceTabId !== tab) return;
        this.opened ??= tabId;
        void show(front);
      });
      this.on(chrome.downloads.onCreated, ({ id }) => {
        this.downloadId ??= id;
      });
    }
    tab;
    /** A tab that the browser opened for the page. */
    opened;
    /** Why the page's latest navigation failed. */
    error;
    /** Whether the page or a frame began to navigate, or moved within its document. */
    navigated = false;
    /** The frames to settle, each with the time at which it is given up. */
    frames = /* @__PURE__ */ new Map([[0, Infinity]]);
    navigating = /* @__PURE__ */ new Set();
    polled = /* @__PURE__ */ new Map();
    stops = [];
    early = /* @__PURE__ */ new Map();
    started = Date.now();
    events = 0;
    cancelled = false;
    downloadId;
    /** Gets the hooks ready for a page that is about to load. */
    async expect(url) {
      if (!/^https?:/.test(url)) return;
      const { origin } = new URL(url);
      if (!this.early.has(origin)) this.early.set(origin, hookEarly(url));
      await this.early.get(origin);
    }
    /** Settles this frame too, with as much patience as the page. */
    aim(frame) {
      this.frames.set(frame.frameId, Infinity);
      this.polled.set(frame.documentId, frame);
    }
    /** Waits until the tab is still, closed, or out of time. */
    async settle() {
      const deadline = Date.now() + settleMs;
      while (Date.now() < deadline) {
        const events = this.events;
        const still = await this.isStill();
        const tab = await chrome.tabs.get(this.tab).catch(() => void 0);
        if (!tab || still && !tab.pendingUrl && events === this.events) return;
        await sleep(pollMs);
      }
    }
    /** Whether the page is still on its way. */
    get waiting() {
      return this.navigating.has(0);
    }
    /** The file that the action downloaded, once it is whole or has had its time. */
    async download() {
      const announced = stateOf(this.tab).downloading;
      if (!announced && !this.cancelled) return void 0;
      const id = await until(downloadStartMs[announced ? "announced" : "possible"], () => this.downloadId);
      if (id === void 0) return void 0;
      const find = async () => (await chrome.downloads.search({ id }))[0];
      await until(downloadMs, async () => (await find())?.state !== "in_progress");
      const item = await find();
      return item?.state === "interrupted" ? void 0 : item?.filename || void 0;
    }
    async stop() {
      for (const stop2 of this.stops) stop2();
      for (const registered of this.early.values()) void registered.then((undo) => undo());
      if (!await isOpen(this.tab)) return;
      for (const frame of this.polled.values()) {
        if (stateOf(this.tab).documents.get(frame.frameId) === frame.documentId) ask(frame, "end").catch(() => {
        });
      }
    }
    async isStill() {
      const now = Date.now();
      const frames = (await framesOf(this.tab).catch(() => [])).filter(
        ({ frameId }) => now < (this.frames.get(frameId) ?? 0)
      );
      if (this.waiting) return false;
      const answers = await Promise.all(
        frames.map((frame) => !this.navigating.has(frame.frameId) && this.hasSettled(frame))
      );
      return answers.every(Boolean);
    }
    async hasSettled(frame) {
      if (frame.frameId === 0 && !/^(https?|file):/.test(frame.url)) return true;
      this.polled.set(frame.documentId, frame);
      try {
        return await ask(frame, "settled");
      } catch (fault) {
        if (!(fault instanceof Silence) || fault.timedOut) return true;
        return (await framesOf(this.tab).catch(() => [])).some(({ documentId }) => documentId === frame.documentId);
      }
    }
    on(event, listener) {
      event.addListener(listener);
      this.stops.push(() => event.removeListener(listener));
    }
    onFrame(event, listener) {
      this.on(event, (details) => {
        if (details.tabId !== this.tab || details.documentLifecycle === "prerender") return;
        this.navigated = true;
        if (details.frameId === 0) this.events++;
        listener(details);
      });
    }
  };

  // src/background/act.ts
  var momentMs = 1e3;
  var textMs = 1e4;
  var startMs = 3e3;
  var newTabMs = 1e4;
  var sheetMs = 3e3;
  var inputMs = 35e3;
  async function act(request, answers = []) {
    const { tab, action } = request;
    const { active, windowId } = await getTab(tab);
    if (action.verb === "dialog") return answerDialog(tab, action.value ?? "");
    const state = stateOf(tab);
    if (action.verb === "wait") {
      state.alert = void 0;
      state.downloading = false;
    } else {
      state.forgetNotices();
      state.last = { request, answers };
    }
    const watch2 = new Watch(tab, active ? void 0 : await frontOf(windowId));
    try {
      let seen = {};
      if (action.verb === "open") await open(watch2, action.value ?? "");
      else if (action.verb === "back") await back(watch2);
      else if (action.verb === "wait") await wait(watch2, action.value ?? "");
      else seen = await actOnPage(watch2, request, answers);
      const { scrolled, notices, unsent, restyled, untaken } = seen;
      const outcome = { copied: state.copied, ...await outcomeOf(watch2) };
      if (untaken && !watch2.navigated && !Object.values(outcome).some(Boolean)) {
        const said = notices?.length ? `, and the page said ${JSON.stringify(notices.join(" "))}` : "";
        throw new Failure("refused", untaken + said, "See whether the page says why, or choose another option");
      }
      return { scrolled, notices, unsent, restyled, ...outcome };
    } finally {
      if (!state.question) state.parts = [];
      await watch2.stop();
    }
  }
  async function answerDialog(tab, value) {
    const [, choice, text] = /^(accept|dismiss)(?::(.*))?$/is.exec(value) ?? [];
    if (!choice)
      throw new Failure(
        "usage",
        `${JSON.stringify(value)} does not answer a dialog`,
        "Use accept, dismiss or accept:TEXT"
      );
    const state = stateOf(tab);
    if (!state.question) await read(tab);
    const { question, alert, last } = state;
    if (!question && !alert) throw new Failure("refused", "No dialog is open", "Look at the page again");
    state.forgetNotices();
    if (!question || choice.toLowerCase() === "dismiss") return {};
    if (!last)
      throw new Failure(
        "refused",
        "The page raised this dialog by itself, and it was declined",
        "Reload the page and answer it by hand"
      );
    return act(last.request, [...last.answers, { dialog: question, text }]);
  }
  async function actOnPage(watch2, request, answers) {
    const { action, file } = request;
    const { top, frame, id, onto } = await patiently(watch2.tab, async () => {
      const target = await targetOf2(request);
      if (target.id) await reachFrame(target.frame);
      if (action.verb === "hover") await lendSheets(target.frame);
      await begin(watch2, target.top, answers);
      if (target.frame !== target.top) await begin(watch2, target.frame, answers);
      return target;
    });
    const order = {
      action: { ...action, id, value: onto ? String(onto) : action.value },
      upload: file && { ...file, parts: stateOf(watch2.tab).parts }
    };
    const late = () => Date.now() - watch2.started > inputMs;
    if (late()) throw new Failure("refused", "The page took too long to get ready", "Try again once it has loaded");
    let progress = await once(watch2, ask(frame, "act", order));
    if (action.verb === "scroll" && !id && !progress.scrolled) progress = await scrollFrames(watch2, top, order);
    await watch2.settle();
    while (progress.paused) {
      if (progress.done && (late() || !await isAlive(frame))) return {};
      if (late()) throw new Failure("unknown", "The action ran out of time before its end", "Look at the page again");
      progress = await once(watch2, ask(frame, "resume"));
      await watch2.settle();
    }
    const traces = await isAlive(frame) ? await ask(frame, "traces").catch(() => ({})) : {};
    return { ...progress, ...traces };
  }
  async function isAlive({ tab, documentId }) {
    return (await framesOf(tab).catch(() => [])).some((frame) => frame.documentId === documentId);
  }
  function begin(watch2, frame, answers) {
    watch2.aim(frame);
    return ask(frame, "begin", { answers, patient: false });
  }
  async function once(watch2, sent) {
    try {
      return await sent;
    } catch (fault) {
      if (!(fault instanceof Silence)) throw fault;
      if (!fault.timedOut && await until(momentMs, async () => watch2.navigated || !await isOpen(watch2.tab)))
        return {};
      throw new Failure(
        "unknown",
        "The page stopped answering, so the action may or may not have happened",
        "Check the tab before trying again"
      );
    }
  }
  async function scrollFrames(watch2, top, order) {
    for (const frame of (await visibleFrames(top)).slice(1)) {
      const progress = await reachFrame(frame).then(() => begin(watch2, frame, [])).then(() => ask(frame, "act", order)).catch(() => void 0);
      if (progress?.scrolled) return progress;
    }
    return {};
  }
  async function lendSheets(frame) {
    const fetchSheet = async (url) => {
      const response = await fetch(url, {
        credentials: "omit",
        cache: "force-cache",
        signal: AbortSignal.timeout(sheetMs)
      });
      return response.headers.get("content-type")?.startsWith("text/css") ? response.text() : "";
    };
    const addresses = (await ask(frame, "foreignSheets")).filter((url) => /^https?:/.test(url));
    const texts = await Promise.all(addresses.map((url) => fetchSheet(url).catch(() => "")));
    if (texts.length) await ask(frame, "adoptSheets", texts);
  }
  async function open(watch2, address) {
    const url = URL.parse(address);
    if (!url || !/^https?:$/.test(url.protocol)) {
      throw new Failure(
        "usage",
        `${JSON.stringify(address)} is not a web address`,
        "Give one that starts with http:// or https://"
      );
    }
    stateOf(watch2.tab).last = void 0;
    await until(startMs, async () => {
      const { url: url2, status } = await getTab(watch2.tab);
      return url2?.startsWith("http") || status !== "loading";
    });
    await watch2.expect(url.href);
    watch2.navigated = false;
    await chrome.tabs.update(watch2.tab, { url: url.href });
    await until(startMs, () => watch2.navigated);
    await watch2.settle();
    const error = watch2.error ?? (watch2.waiting ? "no answer" : void 0);
    if (error)
      throw new Failure(
        "refused",
        `${url.href} could not be loaded (${error})`,
        "Check the address, and that the site is up"
      );
  }
  async function back(watch2) {
    const top = await topOf(watch2.tab).catch(() => "failed");
    if (typeof top === "string") await chrome.tabs.goBack(watch2.tab).catch(() => {
    });
    else {
      await patiently(watch2.tab, () => begin(watch2, top, []));
      await once(watch2, ask(top, "act", { action: { verb: "back" } }));
    }
    if (!await until(startMs, () => watch2.navigated))
      throw new Failure("refused", "The tab has no earlier page", "Open an address instead");
    await watch2.settle();
  }
  async function wait(watch2, text) {
    const fold = (some) => some.toLowerCase().replace(/\s+/g, " ").trim();
    const shown = async () => fold((await read(watch2.tab)).text).includes(fold(text));
    if (!fold(text)) await sleep(momentMs);
    else if (!await until(textMs, shown, 200)) {
      throw new Failure(
        "refused",
        `${JSON.stringify(text)} did not appear in ${textMs / 1e3} seconds`,
        "Look at what the page shows instead"
      );
    }
    await watch2.settle();
  }
  async function outcomeOf(watch2) {
    const state = stateOf(watch2.tab);
    const dialog = clipped(state.question ?? state.alert);
    if (!await isOpen(watch2.tab)) {
      forget(watch2.tab);
      return { closed: true, dialog };
    }
    const address = state.open;
    state.open = void 0;
    if (watch2.opened !== void 0 || address) return { dialog, ...await follow(watch2, address) };
    const download = await watch2.download();
    if (state.downloading && !download && !watch2.navigated) {
      throw new Failure(
        "needs_input",
        "The page asked for a download that did not start",
        "If the browser asks whether the site may download files, answer it"
      );
    }
    return { dialog, download };
  }
  async function follow(opener, address) {
    const id = opener.opened ?? (address && await openBeside(opener.tab, address));
    if (!id) return {};
    const watch2 = new Watch(id);
    try {
      await untilArrived(id, newTabMs);
      await watch2.settle();
      const tab = await chrome.tabs.get(id).catch(() => void 0);
      if (tab?.url) return { opened: describe(tab) };
      stateOf(opener.tab).downloading = true;
      const download = await opener.download();
      if (!download) return { opened: tab && describe(tab) };
      await chrome.tabs.remove(id).catch(() => {
      });
      return { download };
    } finally {
      await watch2.stop();
    }
  }

  // src/background/pages.ts
  function servePages() {
    handle(MethodTabOpen, openTab);
    handle(MethodTabCurrent, currentTab);
    handle(MethodTabClose, ({ id }) => chrome.tabs.remove(id).catch(() => {
    }));
    handle(MethodTabRelease, ({ id }) => release(id));
    handle(MethodLook, ({ id }) => look(id));
    handle(MethodRead, ({ id }) => read(id));
    handle(MethodOutline, outline);
    handle(MethodAct, (request) => act(request));
    handle(MethodFilePart, keepPart);
    serveCharacterMaps();
    dropEarlyHooks();
    chrome.tabs.onRemoved.addListener(forget);
  }
  async function outline(request) {
    if (!request.action.id) return;
    await patiently(request.tab, async () => {
      const { frame, id } = await targetOf2(request);
      await ask(frame, "outline", id);
    });
  }
  async function release(tab) {
    const state = stateOf(tab);
    const { documents } = state;
    if (state.kept) await chrome.tabs.update(tab, { autoDiscardable: true }).catch(() => {
    });
    state.kept = false;
    const frames = (await framesOf(tab).catch(() => [])).filter(
      ({ frameId, documentId }) => documents.get(frameId) === documentId
    );
    await Promise.allSettled(frames.map((frame) => ask(frame, "release")));
    documents.clear();
  }
  function keepPart({ tab, index, data }) {
    const state = stateOf(tab);
    if (index === 0) state.parts = [];
    if (index !== state.parts.length) throw new Failure("refused", "A piece of the file was lost", "Upload it again");
    state.parts.push(data);
  }

  // src/record/messages.ts
  var dialogEvent = "passo-dialog-answered";
  var overEvent = "passo-recording-over";

  // src/ui/i18n.ts
  function t(key, ...values) {
    return chrome.i18n.getMessage(key, values);
  }

  // src/ui/relay.ts
  var emptyBoard = {
    linked: false,
    runs: [],
    starting: null,
    refusal: null,
    offer: null,
    pointed: {},
    attached: [],
    shown: null,
    pull: null,
    recording: { tab: 0 },
    recordingClosed: false,
    view: "task",
    routine: null,
    values: null
  };
  function changed(board2, change) {
    if ("fields" in change) return { ...board2, ...change.fields };
    return { ...board2, runs: board2.runs.map((run) => run.id === change.run.id ? change.run : run) };
  }
  function isLive({ status }) {
    return status === "running" || status === "waiting" || status === "paused";
  }
  function pointedKey(run) {
    return `pointed-${run}`;
  }
  function cameTrue({ scheduled, routine, status }) {
    return Boolean(scheduled) && !routine && status === "done";
  }

  // src/background/board.ts
  var keptRuns = 10;
  var watchers2 = [];
  var heard = /* @__PURE__ */ new Set();
  var board = emptyBoard;
  function watchBoard(watcher) {
    watchers2.push(watcher);
  }
  function post(fields) {
    apply({ fields });
  }
  function apply(change) {
    board = changed(board, change);
    for (const watcher of watchers2) watcher(change);
  }
  async function restore() {
    const keys = ["runs", "shown", "view", "pointed", "attached"];
    const kept = await chrome.storage.session.get([...keys]);
    post({ ...kept, runs: (kept.runs ?? []).map(interrupt) });
    watchBoard(() => {
      chrome.storage.session.set(Object.fromEntries(keys.map((key) => [key, board[key]]))).catch(() => {
      });
    });
  }
  function update(run) {
    heard.add(run.id);
    if (board.runs.some(({ id }) => id === run.id)) {
      apply({ run });
      return;
    }
    const watching = board.runs.some((other) => other.id === board.shown && isLive(other));
    const all = [...board.runs, run].sort((a, b) => Date.parse(a.started) - Date.parse(b.started));
    const runs = all.filter((other, index) => isLive(other) || index >= all.length - keptRuns);
    post(watching || run.scheduled || all.at(-1) !== run ? { runs } : { runs, shown: run.id, refusal: null });
  }
  function adopt(run) {
    if (!heard.has(run.id)) update(run);
  }
  function forget2(deleted) {
    post({ runs: board.runs.filter((run) => isLive(run) || !deleted(run)) });
  }
  async function linkUp() {
    post({ linked: true, refusal: board.refusal?.code === "no_host" ? null : board.refusal });
    const runs = await call(MethodRunList).catch(() => null);
    for (const run of runs ?? []) adopt(run);
  }
  function linkDown() {
    heard.clear();
    post({ linked: false, pull: null, runs: board.runs.map(interrupt) });
  }
  function interrupt(run) {
    if (!isLive(run)) return run;
    const error = { code: "unknown", message: t("interrupted"), remedy: t("interrupted_remedy") };
    return { ...run, status: "failed", phase: void 0, question: void 0, error };
  }

  // src/background/record.ts
  var noPage = { url: "", title: "", document: "" };
  var watched = /* @__PURE__ */ new Map();
  var outbox = [];
  var sending = false;
  var leftAt = "";
  function serveRecorder() {
    const restored = restore2();
    handle(MethodWatchStart, start);
    handle(MethodWatchStop, stop);
    watchLink((fault) => fault || restored.then(rejoin));
    chrome.runtime.onMessage.addListener(({ gesture, left }, { id, tab, frameId, documentId }) => {
      void restored.then(() => {
        if (id !== chrome.runtime.id || !tab?.id || !watched.has(tab.id)) return;
        if (gesture) tell(MethodWatchSaw, { tab: tab.id, action: gesture.action, page: gesture.page });
        if (gesture && frameId) {
          const func = () => globalThis.passoExpectResult?.();
          chrome.scripting.executeScript({ target: { tabId: tab.id }, func }).catch(() => {
          });
        }
        if (left && (watched.get(tab.id) ?? documentId) === documentId) {
          leftAt = left.url;
          tell(MethodWatchLeft, left);
        }
      });
      return false;
    });
  }
  async function resumeRecording(id) {
    const { url = "" } = await start({ id });
    if (url !== leftAt) tell(MethodWatchSaw, { tab: id, action: { verb: "open", value: url }, page: noPage });
    await locate2();
  }
  function tell(method, params) {
    outbox.push([method, params]);
    void flush();
  }
  async function flush() {
    if (sending) return;
    sending = true;
    for (let next = outbox[0]; next; next = outbox[0]) {
      const fault = await call(...next).then(
        () => void 0,
        (thrown) => thrown
      );
      if (fault instanceof Failure && fault.data.code === "no_host") break;
      if (outbox[0] === next) outbox.shift();
    }
    sending = false;
  }
  async function restore2() {
    const { recorded = [] } = await chrome.storage.session.get("recorded");
    for (const id of recorded) watch(id);
  }
  async function rejoin() {
    const recording = await call(MethodRecordState).catch(() => void 0);
    if (recording?.tab) await locate2();
    else if (recording) {
      post({ recording });
      await stop();
    }
  }
  async function locate2() {
    let id = 0;
    for (const tab of watched.keys()) if (await isOpen(tab)) id = tab;
    post({ recordingClosed: id === 0 });
    tell(MethodWatchMoved, { id });
  }
  function watch(id) {
    watched.set(id, void 0);
    void chrome.storage.session.set({ recorded: [...watched.keys()] });
    chrome.webNavigation.onCommitted.addListener(onCommitted);
    chrome.webNavigation.onCreatedNavigationTarget.addListener(onOpened);
    chrome.tabs.onRemoved.addListener(onRemoved);
  }
  async function start({ id }) {
    const tab = describe(await getTab(id));
    await unwatch();
    watch(id);
    try {
      await inject2({ tabId: id, allFrames: true });
    } catch {
      await unwatch();
      throw restricted("this page");
    }
    post({ recordingClosed: false });
    return tab;
  }
  function stop() {
    outbox.length = 0;
    leftAt = "";
    return unwatch();
  }
  async function unwatch() {
    chrome.webNavigation.onCommitted.removeListener(onCommitted);
    chrome.webNavigation.onCreatedNavigationTarget.removeListener(onOpened);
    chrome.tabs.onRemoved.removeListener(onRemoved);
    const tabs = [...watched.keys()];
    watched.clear();
    void chrome.storage.session.remove("recorded");
    const func = () => globalThis.passoStopRecording?.();
    await Promise.allSettled(
      tabs.map(
        (tabId) => chrome.scripting.executeScript({ target: { tabId, allFrames: true }, injectImmediately: true, func })
      )
    );
  }
  function onOpened({ sourceTabId, tabId }) {
    if (watched.has(sourceTabId)) watch(tabId);
  }
  function onRemoved(id) {
    if (watched.has(id)) void locate2();
  }
  function onCommitted(details) {
    const { tabId, frameId, documentId, url, transitionType, transitionQualifiers } = details;
    if (!watched.has(tabId)) return;
    if (frameId === 0) {
      watched.set(tabId, documentId);
      tell(MethodWatchLeft, noPage);
      if (transitionQualifiers.includes("forward_back")) {
        tell(MethodWatchSaw, { tab: tabId, action: { verb: "back" }, page: noPage });
      } else if (/^(typed|auto_bookmark|generated|keyword)$/.test(transitionType) && /^https?:/.test(url)) {
        tell(MethodWatchSaw, { tab: tabId, action: { verb: "open", value: url }, page: noPage });
      }
    }
    inject2({ tabId, frameIds: [frameId] }).catch(() => {
    });
  }
  function inject2(target) {
    const common = { target, injectImmediately: true };
    return Promise.all([
      chrome.scripting.executeScript({ ...common, files: ["recorder.js"] }),
      chrome.scripting.executeScript({ ...common, world: "MAIN", func: overhearConfirm, args: [dialogEvent, overEvent] })
    ]);
  }
  function overhearConfirm(answered, over) {
    const original = window.confirm;
    const overheard = (message) => {
      const detail = original(message);
      dispatchEvent(new CustomEvent(answered, { detail }));
      return detail;
    };
    window.confirm = overheard;
    addEventListener(
      over,
      () => {
        if (window.confirm === overheard) window.confirm = original;
      },
      { once: true }
    );
  }

  // src/background/badge.ts
  var badges = {
    running: { text: "…", color: "#1d5fd1" },
    waiting: { text: "?", color: "#9a5b00" },
    paused: { text: "II", color: "#59636e" },
    recording: { text: "REC", color: "#c02b2b" },
    done: { text: "✓", color: "#17753f" },
    failed: { text: "!", color: "#c02b2b" }
  };
  var wasLive = [];
  var unseen;
  function showBadge({ runs, recording, recordingClosed }, panelOpen) {
    const ended = runs.findLast((run) => wasLive.includes(run.id) && !isLive(run));
    if (ended && ended.status !== "stopped") unseen = ended.status === "done" ? "done" : "failed";
    if (panelOpen) unseen = void 0;
    wasLive = runs.filter(isLive).map(({ id }) => id);
    const live = ["waiting", "running", "paused"].find((status) => runs.some((run) => run.status === status));
    const badge = live ?? (recording.tab && !recordingClosed ? "recording" : unseen);
    void chrome.action.setBadgeText({ text: badge ? badges[badge].text : "" });
    void chrome.action.setTitle({ title: badge ? `Passo: ${t(`status_${badge}`)}` : "Passo" });
    if (badge) {
      void chrome.action.setBadgeBackgroundColor({ color: badges[badge].color });
      void chrome.action.setBadgeTextColor({ color: "#ffffff" });
    }
  }

  // src/ui/format.ts
  function headline(run) {
    if (cameTrue(run)) return t("came_true");
    if (run.undoes && run.status === "done") return t("undone");
    if (run.status === "failed" && run.ledgers?.some(({ tally }) => tally.done > 0)) return t("partly_done");
    return t(run.stop ? `stop_${run.stop}` : `status_${run.status}`);
  }

  // src/background/notices.ts
  var asked = /* @__PURE__ */ new Map();
  function notify(run, panelOpen) {
    const { id, question, error, scheduled } = run;
    const earlier = asked.get(id);
    if (earlier?.question === question?.id && question) return;
    asked.delete(id);
    void earlier?.notice.then((notice) => chrome.notifications.clear(notice));
    if (question && (scheduled || !panelOpen)) asked.set(id, { question: question.id, notice: show2(run, question.text) });
    else if (error && scheduled) void show2(run, error.message);
    else if (cameTrue(run)) void show2(run, run.answer ?? "");
  }
  async function show2(run, message) {
    const window2 = await chrome.windows.getLastFocused().catch(() => void 0);
    return chrome.notifications.create([run.id, window2?.id, run.question?.id].join(" "), {
      type: "basic",
      iconUrl: "icons/128.png",
      title: `${headline(run)}: ${run.routine ?? run.task}`,
      message,
      requireInteraction: run.status === "waiting" || cameTrue(run)
    });
  }
  function watchNotices(clicked) {
    chrome.notifications.onClicked.addListener(async (notice) => {
      const [run = "", window2] = notice.split(" ");
      clicked(run);
      try {
        await chrome.sidePanel.open({ windowId: Number(window2) });
        await chrome.windows.update(Number(window2), { focused: true });
      } catch {
        await chrome.windows.create({ url: "panel.html", type: "popup", width: 400, height: 720 });
      }
      await chrome.notifications.clear(notice);
    });
  }

  // src/background/ui.ts
  var ports = /* @__PURE__ */ new Set();
  function serveUI() {
    const restored = restore();
    watchBoard(publish);
    watchLink((fault) => restored.then(() => fault ? linkDown() : linkUp()));
    handle(MethodRunUpdate, (run) => restored.then(() => update(run)).then(() => notify(run, isPanelOpen())));
    handle(MethodRecordUpdate, (recording) => post({ recording }));
    watchNotices((shown) => restored.then(() => post({ view: "task", shown })));
    handle(MethodPullUpdate, (pull) => post({ pull }));
    chrome.runtime.onConnect.addListener((port) => {
      if (!isOwnPage(port.sender)) return;
      ports.add(port);
      port.onDisconnect.addListener(() => ports.delete(port));
      void restored.then(() => publish({ fields: board }));
    });
    chrome.runtime.onMessage.addListener((request, sender, respond) => {
      if (!isOwnPage(sender)) return false;
      restored.then(() => serve(request)).then(
        (result) => respond({ result }),
        (thrown) => respond({ error: errorData(thrown) })
      );
      return true;
    });
    chrome.runtime.onInstalled.addListener(async () => {
      await chrome.contextMenus.removeAll();
      chrome.contextMenus.create({ id: "selection", title: t("menu_selection"), contexts: ["selection"] });
    });
    chrome.contextMenus.onClicked.addListener(({ selectionText = "" }, tab) => {
      if (tab) void chrome.sidePanel.open({ windowId: tab.windowId });
      void restored.then(
        () => post({ view: "task", offer: selectionText.slice(0, MaxTask), shown: null, refusal: null })
      );
    });
  }
  function isOwnPage(sender) {
    return sender?.id === chrome.runtime.id && sender.origin === location.origin;
  }
  function publish(change) {
    for (const port of ports) port.postMessage(change);
    showBadge(board, isPanelOpen());
  }
  function isPanelOpen() {
    return [...ports].some(({ name }) => name === "panel");
  }
  function serve(request) {
    switch (request.ui) {
      case "call":
        return relay(request.method, request.params);
      case "start":
        return void start2(request.method, request.params, request.title);
      case "go":
        return post(request.place);
      case "point":
        return post({ pointed: { ...board.pointed, [request.tab]: request.site } });
      case "record":
        return resumeRecording(request.tab);
    }
  }
  async function relay(method, params) {
    const result = await call(method, params);
    if (method === MethodHistoryClear) {
      forget2(() => true);
      post({ attached: [] });
    }
    if (method === MethodHistoryDelete) forget2(({ id }) => id === params.run);
    return result;
  }
  async function start2(method, params, title) {
    if (board.starting === title) return;
    post({ view: "task", starting: title, refusal: null });
    try {
      const run = await call(method, params);
      const { tabs, files = [] } = params;
      if (tabs?.length) await chrome.storage.session.set({ [pointedKey(run.id)]: tabs });
      adopt(run);
      post({
        starting: null,
        shown: run.id,
        pointed: tabs ? {} : board.pointed,
        attached: board.attached.filter(({ path }) => !files.includes(path))
      });
    } catch (thrown) {
      const shown = params.follows ?? params.run ?? null;
      post({ starting: null, shown, refusal: errorData(thrown), offer: method === MethodRunStart ? title : null });
    }
  }

  // src/background/index.ts
  servePages();
  serveLists();
  serveRecorder();
  serveUI();
  stayLinked();
})();
