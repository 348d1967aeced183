// Puts the built Storybook and the tags' scripts inside the built demo, so that they are one site.
import { cpSync, rmSync } from 'node:fs';

const PLACES = {
  'storybook-static': 'apps/demo/out/storybook',
  'packages/elements/dist': 'apps/demo/out/tags',
};

for (const [built, place] of Object.entries(PLACES)) {
  rmSync(place, { recursive: true, force: true });
  cpSync(built, place, { recursive: true });
}
