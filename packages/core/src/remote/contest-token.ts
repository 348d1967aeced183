declare const localStorage: {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
};

const KEY = 'games:contest-player';

/** The secret that makes every tab of a browser one anonymous player. */
export interface TokenStore {
  read: () => string | undefined;
  write: (token: string) => void;
}

/** Each server has a token of its own, so that none can pass as its player to another. */
export function createTokenStore(url: string): TokenStore {
  const key = `${KEY}:${url.replace(/[^/]*$/, '')}`;
  let held: string | undefined;
  return {
    read() {
      try {
        // Two new tabs may each be given a token. Both then take the one that was stored last.
        return localStorage.getItem(key) ?? held;
      } catch {
        return held;
      }
    },
    write(token) {
      held = token;
      try {
        localStorage.setItem(key, token);
      } catch {
        // Outside a browser, or with storage blocked, the player lasts as long as the session.
      }
    },
  };
}
