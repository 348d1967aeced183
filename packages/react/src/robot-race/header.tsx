'use client';

import { FigureList } from '../kit/parts/figures.js';
import { TitleRow } from '../kit/parts/header.js';
import { definePart } from '../kit/parts/part.js';
import { useRace } from './context.js';

/** The round in play. */
export const Figures = definePart(function Figures(host) {
  const { state, exhibit, t } = useRace();
  return <FigureList figures={[[t('round'), (exhibit ?? state).view.round]]} {...host} />;
});

/** The title, the round, and the buttons that open `Settings` and `Help`. */
export const Header = definePart(function Header(host) {
  const { isSettingUp } = useRace().state.game;
  return (
    <TitleRow hasSettings={!isSettingUp} {...host}>
      <Figures />
    </TitleRow>
  );
});
