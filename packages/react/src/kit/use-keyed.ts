import { useState } from 'react';

/** A value that is made again only when one of `keys` changes. Unlike a memo, it is never dropped. */
export function useKeyed<Value>(keys: readonly unknown[], make: () => Value): [Value, number] {
  const [held, setHeld] = useState(() => ({ keys, value: make(), serial: 0 }));
  if (keys.every((key, index) => Object.is(key, held.keys[index])))
    return [held.value, held.serial];
  const next = { keys, value: make(), serial: held.serial + 1 };
  setHeld(next);
  return [next.value, next.serial];
}
