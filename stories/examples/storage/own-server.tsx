import type { SessionStorage } from '@games/core';
import { FloodIt } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

interface Server extends SessionStorage {
  setDown: (isDown: boolean) => void;
}

/** Stands in for your server. It answers after a second, and keeps its texts in this tab. */
function createServer(report: (line: string) => void): Server {
  let isDown = false;

  async function answer(request: string): Promise<void> {
    report(`${request}: waiting`);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    report(`${request}: ${isDown ? 'failed' : 'done'}`);
    if (isDown) throw new Error('The server is down.');
  }

  return {
    setDown(value) {
      isDown = value;
    },
    // Yours would `fetch`. Return null when there is no text, and throw when you cannot tell.
    async getItem(key) {
      await answer(`GET /games/${key}`);
      return sessionStorage.getItem(key);
    },
    async setItem(key, text) {
      await answer(`PUT /games/${key}`);
      sessionStorage.setItem(key, text);
    },
  };
}

export default function OwnServer(): ReactElement {
  const [lastRequest, setLastRequest] = useState('');
  const [server] = useState(() => createServer(setLastRequest));
  const [visit, setVisit] = useState(0);

  return (
    <>
      <p>
        <button onClick={() => setVisit(visit + 1)}>Leave and come back</button>
        <label>
          <input type="checkbox" onChange={(event) => server.setDown(event.target.checked)} /> The
          server is down
        </label>
        <code>{lastRequest}</code>
      </p>
      <FloodIt key={visit} storage={server} storageKey="puzzle" seed="stories" size={8} />
    </>
  );
}
