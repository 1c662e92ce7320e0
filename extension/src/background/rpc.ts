// JSON-RPC 2.0 in both directions over one channel.
import { errorData, Failure } from "../failure";
import type { Error as ErrorData } from "../protocol.gen";
import type { Channel, Listener } from "./channel";

export type Handler = (params: never) => unknown;

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string; data?: ErrorData };
}

const applicationError = -32000;

export function noHost(): Failure {
  return new Failure("no_host", "Passo's host is not running", "Run `passo setup`, then `passo doctor`");
}

export class Peer {
  /** Resolves when the channel has closed, from either side. */
  readonly ended: Promise<void>;
  private readonly channel: Channel;
  private readonly pending = new Map<number, PromiseWithResolvers<unknown>>();
  private readonly end: () => void;
  private open = true;
  private lastId = 0;

  constructor(
    connect: (listener: Listener) => Channel,
    private readonly handlers: ReadonlyMap<string, Handler>,
  ) {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.ended = promise;
    this.end = resolve;
    this.channel = connect({ message: (message) => this.receive(message as Message), closed: () => this.close() });
  }

  call<Result>(method: string, params?: unknown): Promise<Result> {
    if (!this.open) return Promise.reject(noHost());
    const id = ++this.lastId;
    const reply = Promise.withResolvers<unknown>();
    this.pending.set(id, reply);
    this.send({ id, method, params });
    return reply.promise as Promise<Result>;
  }

  notify(method: string, params?: unknown): void {
    this.send({ method, params });
  }

  close(): void {
    if (!this.open) return;
    this.open = false;
    this.channel.close();
    for (const reply of this.pending.values()) reply.reject(noHost());
    this.pending.clear();
    this.end();
  }

  private send(message: Message): void {
    if (!this.open) return;
    try {
      this.channel.send({ jsonrpc: "2.0", ...message });
    } catch {
      this.close();
    }
  }

  private receive(message: Message): void {
    if (message.method !== undefined) {
      void this.serve(message.method, message);
      return;
    }
    const { id = 0, error, result } = message;
    const reply = this.pending.get(id);
    this.pending.delete(id);
    if (error) reply?.reject(Failure.from(error.data ?? { code: "internal", message: error.message }));
    else reply?.resolve(result);
  }

  private async serve(method: string, { id, params }: Message): Promise<void> {
    let reply: Message;
    try {
      const handler = this.handlers.get(method);
      if (!handler) throw new Failure("version", `The extension does not know ${method}`, "Run `passo setup` again");
      reply = { id, result: (await handler(params as never)) ?? null };
    } catch (thrown) {
      const data = errorData(thrown);
      reply = { id, error: { code: applicationError, message: data.message, data } };
    }
    if (id !== undefined) this.send(reply);
  }
}
