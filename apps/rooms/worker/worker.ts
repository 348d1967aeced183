import { GAMES } from '../src/games.js';
import {
  answer,
  headersFor,
  isId,
  makeId,
  readWish,
  refuse,
  type Answer,
} from '../src/requests.js';
import { readLimits } from '../src/settings.js';
import { lobbyOf, type Lobby } from './lobby.js';
import { turnAway, type GameRoom } from './room.js';

export { Lobby } from './lobby.js';
export { GameRoom } from './room.js';

type Variables = Record<string, unknown> & {
  ROOMS: DurableObjectNamespace<GameRoom>;
  LOBBY: DurableObjectNamespace<Lobby>;
};

const PATH = '/rooms/';

async function serve(request: Request, variables: Variables): Promise<Response> {
  const { ROOMS } = variables;
  const { method, headers } = request;
  const url = new URL(request.url);
  if (!url.pathname.startsWith(PATH)) return new Response(null, { status: 404 });
  const asked = {
    method,
    rest: url.pathname.slice(PATH.length),
    query: url.searchParams,
    origin: headers.get('origin') ?? undefined,
    host: url.host,
    isUpgrade: headers.get('upgrade')?.toLowerCase() === 'websocket',
  };
  const roomOf = (id: string): DurableObjectStub<GameRoom> => ROOMS.get(ROOMS.idFromName(id));

  async function make(game: string, token: string): Promise<Answer> {
    const id = makeId();
    const objection = await lobbyOf(variables).enter(id, headers.get('cf-connecting-ip') ?? '');
    if (objection) return refuse(objection === 'full' ? 503 : 429, objection);
    await roomOf(id).make(id, game, token);
    return answer(201, { id });
  }

  const { origins } = readLimits(variables);
  const wish = readWish(asked, Object.keys(GAMES), origins);
  if (wish.type === 'join') return isId(wish.id) ? roomOf(wish.id).fetch(request) : turnAway();
  const { status, body } = wish.type === 'make' ? await make(wish.game, wish.token) : wish;
  return Response.json(body, { status, headers: headersFor(asked, origins) });
}

export default { fetch: serve };
