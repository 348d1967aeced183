import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { PupilPage } from '../../class/pupil-page.js';

export const metadata: Metadata = {
  title: 'Hangman for your class',
  description: 'Give your first name, and play your teacher’s words.',
  robots: { index: false },
};

export default function ClassPage(): ReactElement {
  return <PupilPage />;
}
