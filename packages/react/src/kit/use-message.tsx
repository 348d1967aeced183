import { useState, type ReactElement, type ReactNode } from 'react';

/**
 * The status line: `usual`, unless something was said since the match last changed, such as a
 * refusal or a hint. Each is a new element, so the same words twice are announced twice.
 */
export function useMessage(
  last: object,
  usual: ReactNode,
): [ReactElement, (said: ReactNode) => void] {
  const [message, setMessage] = useState<{ last: object; said?: ReactNode; serial: number }>({
    last,
    serial: 0,
  });
  if (message.last !== last) setMessage({ last, serial: message.serial + 1 });

  function say(said: ReactNode): void {
    setMessage((before) => ({ ...before, said, serial: before.serial + 1 }));
  }

  return [<span key={message.serial}>{message.said ?? usual}</span>, say];
}
