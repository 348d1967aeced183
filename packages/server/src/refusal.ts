const STATUSES = {
  invalid: 400,
  version: 400,
  malformed: 400,
  game: 400,
  token: 400,
  'sign-in': 401,
  'not-owner': 403,
  origin: 403,
  'not-found': 404,
  'no-contest': 404,
  'too-large': 413,
  'too-fast': 429,
  failed: 500,
  full: 503,
  offline: 503,
} as const;

/** A request that will not be served. It is thrown, and becomes `{ error, message }`. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly reason: keyof typeof STATUSES;
  readonly retrySeconds: number | undefined;

  constructor(reason: keyof typeof STATUSES, message: string, retrySeconds?: number) {
    super(message);
    this.reason = reason;
    this.retrySeconds = retrySeconds;
  }

  get status(): (typeof STATUSES)[keyof typeof STATUSES] {
    return STATUSES[this.reason];
  }
}
