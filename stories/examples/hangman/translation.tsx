import { hangmanLabels } from '@games/core/languages/es';
import { Hangman } from '@games/react';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export default function Translation(): ReactElement {
  return <Hangman lang="es" labels={hangmanLabels} locale="es" words={['mañana']} />;
}
