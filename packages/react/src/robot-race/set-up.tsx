import { robotRace, type Robot, type RobotIndex, type RobotRaceView } from '@games/core/robot-race';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { Button, PrimaryButton } from '../kit/button.js';
import { Select } from '../kit/select.js';
import { attempt } from '../kit/root/attempt.js';
import { useRace } from './context.js';
import { givenNames } from './names.js';
import { BOTH } from './race.js';
import { RobotFields } from './robot-fields.js';
import { useExhibit } from './use-exhibit.js';

const MODES = [
  ['watch', 'dice', 'dice'],
  ['twoPlayers', 'player', 'player'],
  ['againstDice', 'player', 'dice'],
  ['againstPerfect', 'player', 'perfect'],
] as const;
const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The race as the form would start it. */
type Draft = Pick<RobotRaceView, 'size' | 'robots'>;

function isAllowed(name: string): boolean {
  return !attempt(() => robotRace.setup({ seed: 0, robots: [{ name }, {}] })).error;
}

/** The drivers, names, facings and grid of the next race. */
export function SetUp({ closeButton }: { closeButton?: ReactElement }): ReactElement {
  const { session, state, autoplay, setPanel, t } = useRace();
  const { view, game } = state;
  const [edited, setEdited] = useState<Draft>();
  const [refused, setRefused] = useState<RobotIndex>();
  const formRef = useRef<HTMLDivElement>(null);
  const lineUp = (index: RobotIndex): Robot => ({
    ...view.robots[index],
    ...game.lineUp[index],
    name: givenNames(state, t)[index],
  });
  const { size, robots }: Draft = edited ?? { size: view.size, robots: [lineUp(0), lineUp(1)] };

  const preview = useMemo(
    () => (edited && game.isSettingUp ? { view: { ...view, ...edited }, turns: [] } : undefined),
    [edited, game.isSettingUp, view],
  );
  useExhibit(preview);

  function edit(changes: Partial<Robot>[], newSize = size): void {
    setEdited({
      size: newSize,
      robots: [
        { ...robots[0], ...changes[0] },
        { ...robots[1], ...changes[1] },
      ],
    });
    setRefused(undefined);
  }

  function start(): void {
    const chosen = robots.map(({ name, facing, driver }) => ({
      name: name.trim(),
      facing,
      driver,
    }));
    const bad = BOTH.find((index) => !isAllowed(robots[index].name.trim()));
    setRefused(bad);
    if (bad !== undefined) {
      formRef.current?.querySelectorAll('input')[bad]?.focus();
      return;
    }
    session.send({ type: 'deal', options: { size, robots: chosen } });
    autoplay.run(true);
    setPanel();
  }

  return (
    <div className="gm-race-form" ref={formRef}>
      <div className="gm-modes" role="group" aria-label={t('mode')}>
        {MODES.map(([mode, first, second]) => (
          <Button
            key={mode}
            aria-pressed={robots[0].driver === first && robots[1].driver === second}
            onClick={() => {
              edit([{ driver: first }, { driver: second }]);
            }}
          >
            {t(mode)}
          </Button>
        ))}
      </div>
      {BOTH.map((index) => (
        <RobotFields
          key={index}
          index={index}
          robot={robots[index]}
          isRefused={refused === index}
          t={t}
          onChange={(changes) => {
            edit(index ? [{}, changes] : [changes]);
          }}
          onSubmit={start}
        />
      ))}
      <div className="gm-panel-buttons gm:flex gm:flex-wrap gm:items-end gm:gap-x-2">
        <Select
          label={t('gridSize')}
          value={size}
          choices={SIZES.map((side) => [side, t('sizeChoice', { size: side })])}
          onChange={(side) => {
            edit([], side);
          }}
        />
        <div className="gm:grid gm:grow">
          <PrimaryButton onClick={start}>{t('start')}</PrimaryButton>
        </div>
        {closeButton}
        <p className="gm:w-full gm:text-sm gm:text-bad" role="alert">
          {refused === undefined ? '' : t('badName')}
        </p>
      </div>
    </div>
  );
}
