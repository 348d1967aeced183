'use client';

import { TitleRow } from '../kit/parts/header.js';
import { definePart } from '../kit/parts/part.js';
import { hasDanger, useAdventure } from './context.js';
import { Figures } from './figures.js';

/** The title, the figures, and the buttons that open `Settings` and `Help`. */
export const Header = definePart(function Header(host) {
  const { story } = useAdventure();
  return (
    <TitleRow hasSettings={hasDanger(story)} {...host}>
      <Figures />
    </TitleRow>
  );
});
