import { connectSession } from '@games/core/remote';

/** A socket whose other end is a room. `carry` decides when, and how often, each message arrives. */
export function socketTo(room, seat, carry = (deliver) => queueMicrotask(deliver)) {
  const target = new EventTarget();
  const fire = (type, fields = {}) => target.dispatchEvent(Object.assign(new Event(type), fields));
  let guest;
  const early = [];
  // What was sent before a close arrives before it.
  const close = () => carry(() => socket.readyState === 1 && socket.close());
  const socket = {
    readyState: 0,
    heard: [] as string[],
    addEventListener: target.addEventListener.bind(target),
    removeEventListener: target.removeEventListener.bind(target),
    send: (text) => (guest ? carry(() => guest.receive(text)) : early.push(text)),
    close() {
      socket.readyState = 3;
      guest?.leave();
      fire('close');
    },
  };
  function send(data) {
    socket.heard.push(data);
    carry(() => socket.readyState === 1 && fire('message', { data }));
  }
  queueMicrotask(() => {
    if (socket.readyState) return;
    socket.readyState = 1;
    fire('open');
    guest = room.connect ? room.connect({ send, close }) : room.join({ seat, send });
    for (const text of early.splice(0)) socket.send(text);
  });
  return socket;
}

/** A connected guest, with the events and the text that it has had. In a hosted room, `seat` is a token. */
export async function visit(room, seat?, carry?) {
  const sockets: ReturnType<typeof socketTo>[] = [];
  const events = [];
  const session = connectSession(
    () => {
      sockets.push(socketTo(typeof room === 'function' ? room() : room, seat, carry));
      return sockets.at(-1);
    },
    typeof seat === 'string' ? { token: seat } : {},
  );
  session.subscribe((event) => events.push(event));
  await settle();
  return {
    session,
    events,
    sockets,
    heard: () => sockets.flatMap((socket) => socket.heard).join('\n'),
    refusals: () => events.filter(({ type }) => type === 'refused').map(({ reason }) => reason),
    async send(...commands) {
      for (const command of commands) session.send(command);
      await settle();
    },
  };
}

/** Lets every message in flight arrive, and moves no clock. */
export async function settle() {
  for (let turn = 0; turn < 100; turn++) await undefined;
}

/** A guest that writes its own messages. */
export function joinRaw(room, seat?) {
  const messages = [];
  const guest = room.join({ seat, send: (text) => messages.push(JSON.parse(text)) });
  let count = 0;
  const order = (command, fields = {}) => {
    const { at } = messages.findLast((message) => 'at' in message);
    return JSON.stringify({ v: 1, type: 'command', id: `raw.${count++}`, at, command, ...fields });
  };
  const answerTo = (text) => {
    guest.receive(text);
    return messages.at(-1);
  };
  return { messages, order, answerTo };
}
