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
  var Version = 1;
  var NativeHost = "app.passo.host";
  var MaxTask = 2e3;
  var MethodHello = "hello";
  var MethodPing = "ping";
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
  var build = "f7cc403eacb1cd5d";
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
  async function greet(open) {
    const hello = { version: Version, build, profile: await profileName(), browser: brand() };
    const peer = new Peer(open, handlers);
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

  // src/background/pages.ts
  function servePages() {
  }

  // src/ui/i18n.ts
  function t(key, ...values) {
    return chrome.i18n.getMessage(key, values);
  }

  // src/ui/relay.ts
  var emptyBoard = {
    linked: false,
    fault: null,
    runs: [],
    starting: null,
    refusal: null,
    offer: null,
    shown: null,
    pull: null
  };
  function changed(board2, change) {
    if ("fields" in change) return { ...board2, ...change.fields };
    return { ...board2, runs: board2.runs.map((run) => run.id === change.run.id ? change.run : run) };
  }
  function isLive({ status }) {
    return status === "running" || status === "waiting" || status === "paused";
  }

  // src/background/badge.ts
  var badges = {
    running: { text: "…", color: "#1d5fd1" },
    waiting: { text: "?", color: "#9a5b00" },
    paused: { text: "II", color: "#59636e" },
    done: { text: "✓", color: "#17753f" },
    failed: { text: "!", color: "#c02b2b" }
  };
  var wasLive = [];
  var unseen;
  function showBadge(runs, panelOpen) {
    const ended = runs.findLast((run) => wasLive.includes(run.id) && !isLive(run));
    if (ended && ended.status !== "stopped") unseen = ended.status === "done" ? "done" : "failed";
    if (panelOpen) unseen = void 0;
    wasLive = runs.filter(isLive).map(({ id }) => id);
    const live = ["waiting", "running", "paused"].find((status) => runs.some((run) => run.status === status));
    const badge = live ?? unseen;
    void chrome.action.setBadgeText({ text: badge ? badges[badge].text : "" });
    void chrome.action.setTitle({ title: badge ? `Passo: ${t(`status_${badge}`)}` : "Passo" });
    if (badge) {
      void chrome.action.setBadgeBackgroundColor({ color: badges[badge].color });
      void chrome.action.setBadgeTextColor({ color: "#ffffff" });
    }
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
    const kept = await chrome.storage.session.get(["runs", "shown"]);
    post({ runs: (kept.runs ?? []).map(interrupt), shown: kept.shown ?? null });
    watchBoard(() => {
      chrome.storage.session.set({ runs: board.runs, shown: board.shown }).catch(() => {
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
    post(watching || all.at(-1) !== run ? { runs } : { runs, shown: run.id, refusal: null });
  }
  function adopt(run) {
    if (!heard.has(run.id)) update(run);
  }
  async function linkUp() {
    post({ linked: true, fault: null });
    const runs = await call(MethodRunList).catch(() => null);
    for (const run of runs ?? []) adopt(run);
  }
  function linkDown(fault) {
    heard.clear();
    post({ linked: false, fault, pull: null, runs: board.runs.map(interrupt) });
  }
  function interrupt(run) {
    if (!isLive(run)) return run;
    const error = { code: "unknown", message: t("interrupted"), remedy: t("interrupted_remedy") };
    return { ...run, status: "failed", phase: void 0, question: void 0, error };
  }

  // src/background/ui.ts
  var ports = /* @__PURE__ */ new Set();
  function serveUI() {
    const restored = restore();
    watchBoard(publish);
    watchLink((fault) => restored.then(() => fault ? linkDown(fault) : linkUp()));
    handle(MethodRunUpdate, (run) => restored.then(() => update(run)));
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
      void restored.then(() => post({ offer: selectionText.slice(0, MaxTask), shown: null, refusal: null }));
    });
  }
  function isOwnPage(sender) {
    return sender?.id === chrome.runtime.id && sender.origin === location.origin;
  }
  function publish(change) {
    for (const port of ports) port.postMessage(change);
    const panelOpen = [...ports].some(({ name }) => name === "panel");
    showBadge(board.runs, panelOpen);
  }
  function serve(request) {
    switch (request.ui) {
      case "call":
        return call(request.method, request.params);
      case "start":
        return void start(request.method, request.params, request.title);
      case "show":
        return post({ shown: request.run, refusal: null });
      case "took-offer":
        return post({ offer: null });
    }
  }
  async function start(method, params, title) {
    post({ starting: title, refusal: null });
    try {
      const run = await call(method, params);
      adopt(run);
      post({ starting: null, shown: run.id });
    } catch (thrown) {
      post({ starting: null, shown: null, refusal: errorData(thrown), offer: method === MethodRunStart ? title : null });
    }
  }

  // src/background/index.ts
  servePages();
  serveUI();
  stayLinked();
})();
