// Layouts that a host makes of parts. The server and the browser both render them.
import * as Hangman from '@games/react/hangman/parts';
import { createElement as h } from 'react';

const own = () =>
  h(
    'section',
    { className: 'own' },
    h('h2', null, 'News'),
    h('p', null, 'Text'),
    h('button', null, 'Go'),
  );

/** The host's own markup before the game, between its parts, and inside one. */
export function Newspaper(props) {
  return h(
    'div',
    null,
    own(),
    h(
      Hangman.Root,
      props,
      h(Hangman.Board),
      own(),
      h(Hangman.Pad, { className: 'pad' }),
      h(Hangman.Tools, null, own()),
    ),
  );
}
