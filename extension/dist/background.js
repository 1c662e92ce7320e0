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
  var MethodHello = "hello";
  var MethodPing = "ping";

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
  async function readPairing() {
    try {
      return await (await fetch(chrome.runtime.getURL("pairing.json"), { cache: "no-store" })).json();
    } catch {
      return void 0;
    }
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
  var build = "29770049d7d13bb7";
  var pingMs = 15e3;
  var firstRetryMs = 250;
  var lastRetryMs = 15e3;
  var handlers = /* @__PURE__ */ new Map();
  var watchers = [];
  var link;
  var retryMs = firstRetryMs;
  var retry;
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
      const pairing = await readPairing();
      if (!pairing) throw fault;
      return greet((listener) => openSocket(pairing, listener));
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
    const onDisk = await (await fetch(chrome.runtime.getURL("build.txt"), { cache: "no-store" })).text();
    const { reloadedFor } = await chrome.storage.local.get("reloadedFor");
    if (onDisk === build || onDisk === reloadedFor) return;
    await chrome.storage.local.set({ reloadedFor: onDisk });
    chrome.runtime.reload();
  }
  async function profileName() {
    const { profile } = await chrome.storage.local.get("profile");
    if (typeof profile === "string") return profile;
    const fresh = crypto.randomUUID().slice(0, 8);
    await chrome.storage.local.set({ profile: fresh });
    return fresh;
  }
  function brand() {
    const { userAgentData } = navigator;
    return userAgentData?.brands.find(({ brand: brand2 }) => !/Chromium|Brand/.test(brand2))?.brand ?? "Chromium";
  }

  // src/background/pages.ts
  function servePages() {
  }

  // src/background/ui.ts
  function serveUI() {
  }

  // src/background/index.ts
  servePages();
  serveUI();
  stayLinked();
})();
