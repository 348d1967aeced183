import { expect } from '@playwright/test';
import { compile as compileSvelte } from 'svelte/compiler';
import { transformWithOxc } from 'vite';
import { compileTemplate } from 'vue/compiler-sfc';
import { bundle } from '../../scripts/packaging/bundle.js';
import { scriptFor, test } from './site.js';

/** Each app has a tag with options as text and a listener, and one whose value its button takes away. */
const APPS = {
  async vue() {
    const { code } = compileTemplate({
      id: 'app',
      filename: 'app.vue',
      compilerOptions: { isCustomElement: (name) => name.startsWith('games-') },
      source: `
        <games-flood-it daily size="12" :controls="{ hint: false }" @games-move="moves++" />
        <games-flood-it :colors="colors" />
        <button @click="colors = undefined">Moves: {{ moves }}</button>`,
    });
    return `${code}
      import { createApp } from 'vue';
      createApp({ render, data: () => ({ colors: 3, moves: 0 }) }).mount('#app');`;
  },

  async svelte() {
    const source = `
      <script>let colors = $state(3), moves = $state(0);</script>
      <games-flood-it daily size="12" controls={{ hint: false }} ongames-move={() => moves++}></games-flood-it>
      <games-flood-it {colors}></games-flood-it>
      <button onclick={() => (colors = undefined)}>Moves: {moves}</button>`;
    return `${compileSvelte(source, { name: 'App' }).js.code}
      import { mount } from 'svelte';
      mount(App, { target: document.getElementById('app') });`;
  },

  async react() {
    const source = `
      import { useState } from 'react';
      import { createRoot } from 'react-dom/client';

      function App() {
        const [colors, setColors] = useState(3);
        const [moves, setMoves] = useState(0);
        return <>
          <games-flood-it daily size="12" controls={{ hint: false }} ongames-move={() => setMoves(moves + 1)} />
          <games-flood-it colors={colors} />
          <button onClick={() => setColors(undefined)}>Moves: {moves}</button>
        </>;
      }
      createRoot(document.getElementById('app')).render(<App />);`;
    return (await transformWithOxc(source, 'app.jsx', { jsx: { runtime: 'automatic' } })).code;
  },
};

for (const [name, write] of Object.entries(APPS)) {
  test(`a tag plays in ${name}`, async ({ page, site }) => {
    const [app] = await bundle(await write(), {}, { output: { format: 'iife' } });
    site.files['/app.js'] = app.code;
    const host = '<div id="app"></div><script src="/app.js"></script>';
    const root = await site.open(scriptFor('flood-it') + host);
    const colors = page.getByRole('group', { name: 'Colours' }).nth(1).getByRole('button');

    await expect(root.getByRole('img', { name: /12 by 12/ })).toBeVisible();
    await expect(root.getByRole('button', { name: 'Results' })).toBeVisible();
    await expect(root.getByRole('button', { name: 'Hint' })).toHaveCount(0);
    await expect(colors).toHaveCount(3);
    await page.getByRole('button', { name: 'Moves: 0' }).click();
    await expect(colors).toHaveCount(6);
    await root
      .getByRole('button', { name: /absorbs/ })
      .first()
      .click();
    await expect(page.getByRole('button', { name: 'Moves: 1' })).toBeVisible();
  });
}
