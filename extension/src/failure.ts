import type { Code, Error as ErrorData } from "./protocol.gen";

/** A protocol error that can be thrown. Its `data` is what crosses a message boundary. */
export class Failure extends Error {
  readonly data: ErrorData;

  constructor(code: Code, message: string, remedy?: string) {
    super(message);
    this.data = { code, message, remedy };
  }

  /** Revives an error that arrived in a message. */
  static from(data: ErrorData): Failure {
    return new Failure(data.code, data.message, data.remedy);
  }
}

/** Anything thrown, as a protocol error. */
export function errorData(thrown: unknown): ErrorData {
  if (thrown instanceof Failure) return thrown.data;
  return { code: "internal", message: thrown instanceof Error ? thrown.message : String(thrown) };
}
