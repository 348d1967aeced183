import * as v from 'valibot';

/** As much of `fetch` as a contest needs. */
export type ContestFetch = (
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string },
) => Promise<{ readonly status: number; text(): Promise<string> }>;

/** How to reach a contest's server. */
export interface ContestConnection {
  /** In place of the global `fetch`, as to add a header. */
  fetch?: ContestFetch | undefined;
}

const REASONS = [
  'no-contest',
  'not-owner',
  'sign-in',
  'origin',
  'version',
  'invalid',
  'too-large',
  'too-fast',
  'full',
  'offline',
  'failed',
] as const;

/** Why a contest's server did not do what it was asked. */
export type ContestErrorReason = (typeof REASONS)[number];

/** A request about a contest that was refused, or never answered. The message names the cause. */
export class ContestError extends Error {
  override readonly name = 'ContestError';
  /** What kind of failure it is. */
  readonly reason: ContestErrorReason;

  /** Makes an error of the given kind. */
  constructor(reason: ContestErrorReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

// The language's own types leave these out.
declare const fetch: ContestFetch;
declare const AbortSignal: { timeout(milliseconds: number): unknown };

// Longer than the server waits for a day's puzzle.
const PATIENCE_MS = 15_000;

const Refusal = v.object({ error: v.picklist(REASONS), message: v.string() });

interface Call extends ContestConnection {
  method: string;
  ownerKey?: string | undefined;
  body?: object;
}

async function exchange(url: string, call: Call): Promise<[status: number, body: unknown]> {
  const { fetch: send = fetch, method, ownerKey, body } = call;
  const init = {
    method,
    // A body is left as plain text, which needs no preflight from another site.
    headers: { ...(ownerKey && { authorization: `Bearer ${encodeURIComponent(ownerKey)}` }) },
    ...(body && { body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  try {
    const response = await send(url, init);
    return [response.status, JSON.parse(await response.text())];
  } catch (fault) {
    throw new ContestError('offline', `No games server answered at ${url}. ${String(fault)}`);
  }
}

/** The server's answer, or a `ContestError`. */
export async function request<Answer>(
  url: string,
  call: Call,
  schema: v.GenericSchema<unknown, Answer>,
): Promise<Answer> {
  const [status, body] = await exchange(url, call);
  if (v.is(Refusal, body)) throw new ContestError(body.error, body.message);
  const answer = v.safeParse(schema, body);
  if (status < 300 && answer.success) return answer.output;
  throw new ContestError('failed', `The answer from ${url}, status ${status}, is not a contest's.`);
}
