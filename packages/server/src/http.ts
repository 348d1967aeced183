import { GameError } from '@games/core/engine';
import { Hono, type Context as Exchange, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { addressOf } from './address.js';
import type { Context } from './context.js';
import { isWelcome } from './origin.js';
import { Refusal } from './refusal.js';

/** `peer` is the address of the socket, where there is one. */
export interface Env {
  Bindings: { peer?: string | undefined };
  Variables: { address: string };
}

// What each database calls a row whose parent is gone.
const PARENT_DELETED = ['23503', 'SQLITE_CONSTRAINT_FOREIGNKEY'];
const DEEPEST = 16;

export const limitBody = (maxSize: number): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError() {
      throw new Refusal('too-large', `A request here may have ${maxSize} bytes.`);
    },
  });

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1));
}

/** The body as JSON, whatever its content type. One nested deeply enough would overflow the stack when written. */
export async function readJson(
  c: Exchange,
  reason: 'invalid' | 'malformed' = 'invalid',
): Promise<unknown> {
  const body: unknown = await c.req.json().catch(() => undefined);
  if (body !== undefined && isShallow(body, DEEPEST)) return body;
  throw new Refusal(reason, `The body must be JSON, nested no more than ${DEEPEST} deep.`);
}

/** What to tell the caller of a fault. One that is not theirs goes to the log. */
export function refusalFor(fault: unknown): Refusal {
  if (fault instanceof Refusal) return fault;
  if (fault instanceof GameError) return new Refusal('invalid', fault.message);
  if (PARENT_DELETED.includes(String((fault as { code?: unknown } | undefined)?.code))) {
    return new Refusal('offline', 'The contest or the player was deleted just now.');
  }
  console.error('The games server could not answer a request.', fault);
  return new Refusal('failed', 'The server could not answer. Its log has the cause.');
}

/** Rejects with a `Refusal` unless the request may be heard at all. Gives the address that it came from. */
export async function admit(
  { settings, limit }: Context,
  request: Request,
  peer: string | undefined,
): Promise<string> {
  if (!isWelcome(request, settings.origins)) {
    throw new Refusal('origin', "This page's site is not among the server's origins.");
  }
  const address = addressOf(request, peer, settings.trustProxy);
  // With no address to tell them apart, one visitor could use up the limit of all.
  if (address) await limit.address(address);
  return address;
}

/** Serves each set of routes under its name, behind the checks that they share. */
export function createApp(context: Context, routes: Record<string, Hono<Env>>): Hono<Env> {
  const { path, origins } = context.settings;
  const app = new Hono<Env>({ strict: false });
  if (origins.length) app.use(cors({ origin: origins, credentials: true, maxAge: 86_400 }));
  app.use(async (c, next) => {
    c.header('cache-control', 'no-store');
    c.header('x-content-type-options', 'nosniff');
    c.set('address', await admit(context, c.req.raw, c.env.peer));
    await next();
  });
  for (const [name, each] of Object.entries(routes)) app.route(`${path}/${name}`, each);

  function refuse({ reason, message, status, retrySeconds }: Refusal, c: Exchange): Response {
    if (retrySeconds) c.header('retry-after', String(retrySeconds));
    return c.json({ error: reason, message }, status);
  }
  const missing = new Refusal(
    'not-found',
    `Contests are under ${path}/contests/, and rooms under ${path}/rooms/.`,
  );
  return app
    .notFound((c) => refuse(missing, c))
    .onError((fault, c) => refuse(refusalFor(fault), c));
}
