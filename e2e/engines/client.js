// A React page. It hydrates each card that the server drew, and joins each room.
import * as core from '@games/core';
import { connectSession } from '@games/core/remote';
import * as games from '@games/react';
import { createElement, StrictMode, useEffect } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';

window.core = core;

/** Marks its place once the card in it has started. Until then a click would be lost. */
function Started({ place, children }) {
  useEffect(() => place.setAttribute('data-started', ''), [place]);
  return children;
}

for (const place of document.querySelectorAll('[data-component]')) {
  const { component, props, room } = place.dataset;
  const [address, token] = room?.split('#') ?? [];
  const session = room && connectSession(() => new WebSocket(address), { token });
  const card = createElement(games[component], { ...JSON.parse(props), session });
  const page = createElement(StrictMode, null, createElement(Started, { place }, card));
  if (room) createRoot(place).render(page);
  else hydrateRoot(place, page);
}
