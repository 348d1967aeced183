/** What is read of an HTTP request, on any platform. */
export interface Asked {
  method: string;
  /** What follows the rooms' own path: nothing, or a room's id. */
  rest: string;
  query: URLSearchParams;
  origin: string | undefined;
  host: string | undefined;
  isUpgrade: boolean;
}

export interface Answer {
  type: 'answer';
  status: number;
  body: object;
}

export type Wish =
  | Answer
  | { type: 'make'; game: string; token: string }
  | { type: 'join'; id: string; token: string | undefined };

// 22 such characters can hold 128 bits. An id also names a file, so it holds no dot or slash.
const SECRET = /^[\w-]{22,64}$/;

export function makeId(): string {
  return crypto.randomUUID().replaceAll('-', '');
}

export function isId(text: string): boolean {
  return /^[\da-f]{32}$/.test(text);
}

export function answer(status: number, body: object): Answer {
  return { type: 'answer', status, body };
}

export function refuse(status: number, error: string): Answer {
  return answer(status, { error });
}

/** Only a browser sends `Origin`, and only a browser can be made to call by another site. */
function isWelcome({ origin, host }: Asked, origins: readonly string[]): boolean {
  if (origin === undefined || origins.includes(origin)) return true;
  return origin === `http://${host}` || origin === `https://${host}`;
}

/** What a request asks for, or the answer that settles it. */
export function readWish(asked: Asked, games: string[], origins: readonly string[]): Wish {
  const { method, rest, query, isUpgrade } = asked;
  const token = query.get('token') ?? undefined;
  if (!isWelcome(asked, origins)) return refuse(403, 'origin');
  if (token !== undefined && !SECRET.test(token)) return refuse(400, 'token');
  if (isUpgrade) return { type: 'join', id: rest, token };
  if (rest) return refuse(404, 'not-found');
  if (method === 'GET') return answer(200, { games });
  if (method !== 'POST') return refuse(405, 'method');
  const game = query.get('game') ?? '';
  if (!games.includes(game)) return refuse(400, 'game');
  return token ? { type: 'make', game, token } : refuse(400, 'token');
}

/** The headers of an answer. A site that is allowed to connect may read it. */
export function headersFor({ origin }: Asked, origins: readonly string[]): Record<string, string> {
  return {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    ...(origin && origins.includes(origin) && { 'access-control-allow-origin': origin }),
  };
}
