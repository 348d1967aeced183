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

function Verdict() {
  const { state, send } = Hangman.useSession();
  const isEnded = state.view.status !== 'playing';
  const again = h('button', { onClick: () => send({ type: 'restart' }) }, 'Another go');
  return isEnded && h('dialog', { className: 'verdict', ref: (it) => it?.showModal() }, again);
}

/** A game that ends in the host's own dialog. */
export function OwnEnding(props) {
  return h(Hangman.Root, props, h(Hangman.Figures), h(Hangman.Pad), h(Verdict));
}
