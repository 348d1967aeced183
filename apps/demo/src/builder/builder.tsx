'use client';

import { checkStory } from '@games/core/adventure';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Editor } from './editor.js';
import { parse, textOf } from './json.js';
import { storyIn } from './link.js';
import { Preview } from './preview.js';
import { Publish } from './publish.js';
import { StartFrom } from './start-from.js';
import { useDraft } from './use-draft.js';

/** A long story takes a moment to prove, so the check waits for a pause in the typing. */
const CHECK_MS = 250;

export function Builder(): ReactElement {
  const draft = useDraft();
  const { text, isKept } = draft;
  const [checked, setChecked] = useState(() => {
    const check = checkStory(text);
    return { ...check, text, lastSound: check.story };
  });
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    if (text === checked.text) return;
    const timer = setTimeout(() => {
      const check = checkStory(text);
      setChecked({ ...check, text, lastSound: check.story ?? checked.lastSound });
    }, CHECK_MS);
    return () => clearTimeout(timer);
  }, [text, checked]);

  const openLinked = useEffectEvent((linked: string | undefined) => {
    if (linked === undefined) return;
    const story = parse(linked);
    draft.replace(story ? textOf(story) : linked);
    // A reload must find the writer's edits, and not the link again.
    history.replaceState(null, '', location.pathname);
  });
  useEffect(() => {
    const follow = (): void =>
      void storyIn(location.hash).then(
        (linked) => openLinked(linked),
        (error: Error) => setFailure(error.message),
      );
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const warning =
    failure ??
    (!isKept && 'This browser could not keep your work. Save the file before you leave.');
  return (
    <>
      <StartFrom draft={draft} onFailure={setFailure} />
      <p role="alert" className="mb-3 text-sm font-semibold text-bad">
        {warning}
      </p>
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_26rem]">
        <Editor text={text} problems={checked.problems} onChange={draft.edit} />
        <Preview story={checked.lastSound} isStale={!checked.story} />
      </div>
      <Publish text={text} story={text === checked.text ? checked.story : undefined} />
    </>
  );
}
