import { floodItLabels } from '@games/core/languages/es';
import { FloodIt } from '@games/react';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export default function Translation(): ReactElement {
  return <FloodIt lang="es" labels={floodItLabels} seed="stories" size={6} colors={4} />;
}
