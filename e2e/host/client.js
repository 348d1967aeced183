// The script of the test host: it hydrates or mounts whatever the page describes.
import * as games from '@games/react';
import { createElement, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import * as layouts from './layouts.js';

const components = { ...games, ...layouts };

function element({ dataset }) {
  const game = createElement(components[dataset.component], JSON.parse(dataset.props));
  return createElement(StrictMode, null, game);
}

window.mount = (slot, target = slot) => createRoot(target).render(element(slot));
window.hydrate = () => {
  for (const slot of document.querySelectorAll('[data-component]'))
    hydrateRoot(slot, element(slot));
};
if (!document.body.dataset.wait) window.hydrate();
