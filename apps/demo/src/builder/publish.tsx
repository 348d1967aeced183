import type { Story } from '@games/core/adventure';
import { useEffect, useState, type ReactElement } from 'react';
import { CopyButton } from '../site/copy-button.js';
import { Files } from '../site/files.js';
import { pathTo, tagScript } from '../site/path.js';
import { fragmentFor } from './link.js';

interface Ways {
  story: Story;
  link: string | undefined;
  snippets: Record<string, string>;
}

const snippetsOf = ({ id }: Story): Record<string, string> => ({
  HTML: `<!-- Put ${id}.json beside this page. -->\n${tagScript('adventure')}\n<games-adventure story-src="${id}.json" storage-key="${id}"></games-adventure>\n`,
  React: `import { Adventure } from '@games/react/adventure';\nimport '@games/react/styles.css';\nimport story from './${id}.json';\n\nexport const Game = () => <Adventure story={story} storageKey="${id}" />;\n`,
});

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.click();
}

/** The draft as a file at any time and, once it has no problems, as a link and a tag. */
export function Publish({ text, story }: { text: string; story: Story | undefined }): ReactElement {
  const [ways, setWays] = useState<Ways>();
  useEffect(() => {
    if (!story) return;
    void fragmentFor(story).then((fragment) => {
      const link = fragment && location.origin + pathTo('adventure') + fragment;
      setWays({ story, link, snippets: snippetsOf(story) });
    });
  }, [story]);
  const isReady = !!ways && ways.story === story;

  return (
    <section className="mt-10 grid grid-cols-1 gap-x-10 gap-y-4 border-t border-ink pt-6 lg:grid-cols-2">
      <div className="grid content-start gap-3">
        <h2 className="headline text-3xl">Take it with you</h2>
        <div className="flex flex-wrap gap-3">
          <button
            type="button"
            className="button button-solid"
            onClick={() => download(`${story?.id ?? 'draft'}.json`, text)}
          >
            Save the file
          </button>
          <CopyButton text={ways?.link ?? ''} disabled={!isReady || !ways.link}>
            Copy link for players
          </CopyButton>
        </div>
        <p className="min-h-10 text-sm text-muted">
          {!story
            ? 'You can save the file at any time. A link needs a story with no problems.'
            : isReady && !ways.link
              ? 'This story is too long for a link of 60,000 characters. Use the file and the tag.'
              : 'The link holds the whole story, so nothing is uploaded. After an edit, copy a new one.'}
        </p>
      </div>
      <div className="min-h-48">{ways && <Files title="The embed" files={ways.snippets} />}</div>
    </section>
  );
}
