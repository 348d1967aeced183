'use client';

import type { HangmanSession } from '@games/core/hangman';
import { connectContest } from '@games/core/remote';
import { Hangman } from '@games/react/hangman';
import { useEffect, useState, type ReactElement } from 'react';
import { useRemote } from '../friend/remote-game.js';
import { SPEC } from '../games/hangman/spec.js';
import { BrokenLink } from '../playground/broken-link.js';
import { findProblem, initialValues, fieldsOf } from '../playground/settings.js';
import { useWording } from '../playground/use-wording.js';
import { translationOf } from '../playground/wording.js';
import { contestAddress, createToken } from '../site/server.js';
import { SlimPage } from '../site/slim-page.js';
import { useHash } from '../site/use-hash.js';
import { keepPupil, keptPupils, type Pupil } from './kept.js';
import { readLink, type ClassLink } from './link.js';

const WORDS: Record<string, [whoIsPlaying: string, someoneElse: string]> = {
  en: ['Who is playing', 'Someone else'],
  es: ['Quién juega', 'Otra persona'],
  fr: ['Qui joue', 'Quelqu’un d’autre'],
  de: ['Wer spielt', 'Jemand anderes'],
  pt: ['Quem está jogando', 'Outra pessoa'],
  ja: ['遊んでいる人', 'ほかの人'],
  ar: ['من يلعب', 'شخص آخر'],
};

/** What a pupil's link opens: a field for their name, and then the list. */
export function PupilPage(): ReactElement | null {
  const hash = useHash();
  if (hash === undefined) return null;
  const link = readLink(hash);
  const values = { ...initialValues(fieldsOf(SPEC)), ...link.look, seed: link.id };
  if (findProblem(SPEC, values)) return <BrokenLink title="Hangman" lang={link.look.lang} />;
  return <SharedDevice key={hash} {...link} />;
}

/** Pupils take turns at one tablet, and each goes on where they were. */
function SharedDevice(link: ClassLink): ReactElement {
  const [pupil, setPupil] = useState(() => keptPupils(link.id)[0] ?? { token: createToken() });
  return <Lesson key={pupil.token} link={link} pupil={pupil} onPupil={setPupil} />;
}

interface LessonProps {
  link: ClassLink;
  pupil: Pupil;
  onPupil: (pupil: Pupil) => void;
}

function Lesson({ link: { id, look }, pupil, onPupil }: LessonProps): ReactElement {
  const { token } = pupil;
  const session = useRemote(() => connectContest<HangmanSession>(contestAddress(id), { token }));
  const { title = 'Hangman', name = pupil.name } = session.state.contest ?? {};
  const wording = useWording(SPEC, look);
  const lang = translationOf(SPEC, look);
  const [whoIsPlaying, someoneElse] = WORDS[lang ?? 'en'] ?? [];
  const others = keptPupils(id).filter((other) => other.name && other.token !== token);
  useEffect(() => keepPupil(id, { token, name }), [id, token, name]);

  const menu = (
    <select
      className="input min-h-9 w-auto max-w-36"
      lang={lang}
      aria-label={whoIsPlaying}
      value={name ? token : ''}
      onChange={({ target }) =>
        onPupil(others.find((other) => other.token === target.value) ?? { token: createToken() })
      }
    >
      {[...(name ? [{ token, name }] : []), ...others].map((each) => (
        <option key={each.token} value={each.token}>
          {each.name}
        </option>
      ))}
      <option value="">{someoneElse}</option>
    </select>
  );

  return (
    <SlimPage title={<bdi>{title}</bdi>} links={(!!name || others.length > 0) && menu}>
      {!wording.isLoading && (
        <Hangman
          {...SPEC.toProps?.(look)}
          lang={lang}
          dir={lang === 'ar' ? 'rtl' : undefined}
          {...wording.props}
          session={session}
          fit
        />
      )}
    </SlimPage>
  );
}
