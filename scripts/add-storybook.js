// Puts the built Storybook inside the built demo, so that the two are one site.
import { cpSync, rmSync } from 'node:fs';

const place = 'apps/demo/out/storybook';
rmSync(place, { recursive: true, force: true });
cpSync('storybook-static', place, { recursive: true });
