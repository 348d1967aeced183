import { parseWordList } from '@games/core/word-list';
import { Hangman } from '@games/react';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

const { entries } = parseWordList(`Term;Definition
été;summer
hiver;winter`);

export default function WordsFromAFile(): ReactElement {
  return <Hangman locale="fr" words={entries} />;
}
