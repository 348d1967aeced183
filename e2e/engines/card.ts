import { poll, type Engine } from './engine.js';

export type Card = ReturnType<typeof cardIn>;

/** The game inside the element, or the tag, that has this `id`. */
export function cardIn(engine: Engine, id = 'game') {
  const root = `probe.rootIn('${id}')`;
  const query = (name: string, role = 'button') => JSON.stringify([id, role, `^(${name})$`]);

  /** Gives what a function makes of the game's root. The function runs in the page. */
  const read = <Value>(reader: (root: HTMLElement) => Value) =>
    engine.run<Value>(`${root} && (${reader})(${root})`);

  /** Clicks a control once it can be used. Its name is a regular expression. */
  async function press(name: string, role?: string) {
    await poll(() => engine.run(`probe.canReach(...${query(name, role)})`), name).toBe(true);
    await engine.click(`probe.find(...${query(name, role)})`);
  }

  return {
    read,
    press,
    has: (name: string) => engine.run<boolean>(`!!probe.find(...${query(name)})`),
    state: () => read((top) => top.dataset.state),
    said: () => read((top) => top.querySelector('[data-part=status] [role=status]').textContent),
    async fill(name: string, text: string) {
      await press(name, 'textbox');
      await engine.type(text);
    },
  };
}
