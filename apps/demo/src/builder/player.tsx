'use client';

import { Adventure } from '@games/react/adventure';
import { useEffect, useState, type ReactElement } from 'react';
import lighthouse from '../../../../adventures/lighthouse.json' with { type: 'json' };
import { pathTo } from '../site/path.js';
import { SlimPage } from '../site/slim-page.js';
import { parse } from './json.js';
import { storyIn } from './link.js';

interface Shown {
  story?: object;
  /** The fragment that held it, unless it is the site's own. */
  fragment?: string;
  failure?: string;
}

async function read(fragment: string): Promise<Shown> {
  try {
    const text = await storyIn(fragment);
    return text === undefined ? { story: lighthouse } : { story: parse(text) ?? {}, fragment };
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

/** Plays the story in the address, or else the site's own. */
export function Player(): ReactElement {
  const [{ story, fragment = '', failure }, setShown] = useState<Shown>({});
  useEffect(() => {
    const follow = (): void => void read(location.hash).then(setShown);
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const { id, title = 'An adventure' } = (story ?? {}) as Record<string, unknown>;
  return (
    <SlimPage
      title={story && typeof title === 'string' ? title : 'An adventure'}
      links={
        <a href={pathTo('builder') + fragment} className="link py-2">
          Write your own
        </a>
      }
    >
      {story && (
        <Adventure
          story={story}
          storageKey={`games-demo:${fragment ? 'link' : 'home'}:adventure:${typeof id === 'string' ? id : ''}`}
          fit
        />
      )}
      {failure && (
        <p role="alert" className="p-4 font-semibold text-bad">
          {failure}
        </p>
      )}
    </SlimPage>
  );
}
