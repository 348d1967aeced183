interface Commandable<Command, Event> {
  send: (command: Command) => void;
  subscribe: (listener: (event: Event) => void) => () => void;
}

/** Sends a command, and returns what came of it. */
export function answerTo<Command, Event>(
  session: Commandable<Command, Event>,
  command: NoInfer<Command>,
): Event[] {
  const events: Event[] = [];
  const unsubscribe = session.subscribe((event) => events.push(event));
  session.send(command);
  unsubscribe();
  return events;
}
