// The link to the host: finds one, greets it, and finds it again when it goes.
import { errorData, Failure } from "../failure";
import { type Error as ErrorData, type Hello, MethodHello, MethodPing, Version, type Welcome } from "../protocol.gen";
import { type Channel, type Listener, openNative, openSocket } from "./channel";
import { type Handler, noHost, Peer } from "./rpc";

const build = "@BUILD@"; // Filled in by build.mjs.
const pingMs = 15_000;
const firstRetryMs = 250;
const lastRetryMs = 15_000;

const handlers = new Map<string, Handler>();
const watchers: ((fault?: ErrorData) => void)[] = [];
let link: Promise<Peer> | undefined;
let retryMs = firstRetryMs;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Serves a method or notification from the host. Throw a Failure to fail it. */
export function handle<Params>(method: string, handler: (params: Params) => unknown): void {
  handlers.set(method, handler);
}

/** Calls the host, linking first if need be. Rejects with a Failure. */
export async function call<Result>(method: string, params?: unknown): Promise<Result> {
  return (await connect()).call<Result>(method, params);
}

/** Reports each time the link comes up (no fault), goes down or cannot be made. */
export function watchLink(watcher: (fault?: ErrorData) => void): void {
  watchers.push(watcher);
}

/** Keeps the link up for as long as the browser runs. */
export function stayLinked(): void {
  // Timers die with the worker; the alarm and the start-up event bring it back.
  void chrome.alarms.create("link", { periodInMinutes: 0.5 });
  chrome.alarms.onAlarm.addListener(reconnect);
  chrome.runtime.onStartup.addListener(reconnect);
  reconnect();
}

function reconnect(): void {
  connect().catch(() => {}); // The watchers hear of the failure.
}

function connect(): Promise<Peer> {
  if (!link) {
    link = findHost();
    link.then(keep, lost);
  }
  return link;
}

async function keep(peer: Peer): Promise<void> {
  retryMs = firstRetryMs;
  for (const watcher of watchers) watcher();
  const pings = setInterval(() => peer.notify(MethodPing), pingMs);
  await peer.ended;
  clearInterval(pings);
  lost(noHost());
}

function lost(cause: unknown): void {
  link = undefined;
  for (const watcher of watchers) watcher(errorData(cause));
  clearTimeout(retry);
  retry = setTimeout(reconnect, retryMs);
  retryMs = Math.min(retryMs * 2, lastRetryMs);
}

async function findHost(): Promise<Peer> {
  try {
    return await greet(openNative);
  } catch (fault) {
    const pairing = await readOwnFile("pairing.json"); // Left there by `passo serve`.
    if (!pairing) throw fault;
    return greet((listener) => openSocket(JSON.parse(pairing), listener));
  }
}

async function greet(open: (listener: Listener) => Channel): Promise<Peer> {
  const hello: Hello = { version: Version, build, profile: await profileName(), browser: brand() };
  const peer = new Peer(open, handlers);
  try {
    const welcome = await peer.call<Welcome>(MethodHello, hello);
    if (welcome.build !== build) await reloadIfOutdated();
    return peer;
  } catch (fault) {
    peer.close();
    if (fault instanceof Failure && fault.data.code === "version") await reloadIfOutdated();
    throw fault;
  }
}

/** After an upgrade the browser keeps running the old worker beside the new files. */
async function reloadIfOutdated(): Promise<void> {
  const onDisk = await readOwnFile("build.txt");
  const { reloadedFor } = await chrome.storage.local.get("reloadedFor");
  if (onDisk === build || onDisk === reloadedFor) return;
  await chrome.storage.local.set({ reloadedFor: onDisk });
  chrome.runtime.reload();
}

async function profileName(): Promise<string> {
  const { profile } = await chrome.storage.local.get("profile");
  if (typeof profile === "string") return profile;
  // A sandbox names its profile in advance, so that it knows which host to wait for.
  const fresh = (await readOwnFile("profile.txt")) ?? crypto.randomUUID().slice(0, 8);
  await chrome.storage.local.set({ profile: fresh });
  return fresh;
}

function brand(): string {
  const { userAgentData } = navigator as { userAgentData?: { brands: { brand: string }[] } };
  return userAgentData?.brands.find(({ brand }) => !/Chromium|Brand/.test(brand))?.brand ?? "Chromium";
}

/** A file in the unpacked extension's folder, which no page can read. */
async function readOwnFile(name: string): Promise<string | undefined> {
  try {
    return await (await fetch(chrome.runtime.getURL(name), { cache: "no-store" })).text();
  } catch {
    return undefined;
  }
}
