// The two ways to reach a host, behind one interface.
import { NativeHost, type Pairing } from "../protocol.gen";

export interface Channel {
  send(message: object): void;
  close(): void;
}

export interface Listener {
  message(message: unknown): void;
  /** Called once, unless the channel was closed from this side. */
  closed(): void;
}

export function openNative(listener: Listener): Channel {
  const port = chrome.runtime.connectNative(NativeHost);
  port.onMessage.addListener(listener.message);
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // Reading it keeps a missing host out of the extension's error log.
    listener.closed();
  });
  return { send: (message) => port.postMessage(message), close: () => port.disconnect() };
}

export function openSocket(pairing: Pairing, listener: Listener): Channel {
  // A browser cannot set headers on a websocket, and a token in the URL would reach logs.
  const socket = new WebSocket(`ws://127.0.0.1:${pairing.port}/`, ["passo", `token.${pairing.token}`]);
  const early: string[] = [];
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
    },
  };
}
