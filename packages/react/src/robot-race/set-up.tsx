import { robotRace, type Robot, type RobotIndex, type RobotRaceView } from '@games/core/robot-race';
import { useRef, useState, type ReactElement } from 'react';
import { Button, PrimaryButton } from '../kit/button.js';
import { Select } from '../kit/field.js';
import { withNextSeed } from '../kit/spec.js';
import { BOTH, type Race } from './race.js';
import { RobotFields } from './robot-fields.js';

const MODES = [
  ['watch', 'dice', 'dice'],
  ['twoPlayers', 'player', 'player'],
  ['againstDice', 'player', 'dice'],
  ['againstPerfect', 'player', 'perfect'],
] as const;
const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The race as the form would start it. */
export type Draft = Pick<RobotRaceView, 'size' | 'robots'>;

interface SetUpProps {
  race: Race;
  onStart: () => void;
  onDraft?: (draft: Draft) => void;
  closeButton?: ReactElement;
}

function isAllowed(name: string): boolean {
  try {
    return !!robotRace.setup({ seed: 0, robots: [{ name }, {}] });
  } catch {
    return false;
  }
}

/** The drivers, names, facings and grid of the next race. */
export function SetUp({ race, onStart, onDraft, closeButton }: SetUpProps): ReactElement {
  const { view, match, options, session, t } = race;
  const [edited, setEdited] = useState<Draft>();
  const [refused, setRefused] = useState<RobotIndex>();
  const formRef = useRef<HTMLDivElement>(null);
  const lineUp = (index: RobotIndex): Robot => ({
    ...view.robots[index],
    facing: match.setup.robots[index].facing,
  });
  const { size, robots }: Draft = edited ?? { size: view.size, robots: [lineUp(0), lineUp(1)] };

  function edit(changes: Partial<Robot>[], newSize = size): void {
    const draft: Draft = {
      size: newSize,
      robots: [
        { ...robots[0], ...changes[0] },
        { ...robots[1], ...changes[1] },
      ],
    };
    setEdited(draft);
    setRefused(undefined);
    onDraft?.(draft);
  }

  function start(): void {
    const bad = BOTH.find((index) => !isAllowed(robots[index].name.trim()));
    setRefused(bad);
    if (bad !== undefined) {
      formRef.current?.querySelectorAll('input')[bad]?.focus();
      return;
    }
    session.deal({
      // Dice that have been seen are not dealt again.
      ...(match.canUndo || match.canRedo ? withNextSeed(options) : options),
      size,
      robots: robots.map(({ name, facing, driver }) => ({ name: name.trim(), facing, driver })),
    });
    onStart();
  }

  return (
    <div className="gm-race-form" ref={formRef}>
      <div className="gm:grid gm:grid-cols-2 gm:gap-2" role="group" aria-label={t('mode')}>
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
      <div className="gm:grid gm:grid-cols-[104px_1fr] gm:items-end gm:gap-2">
        <Select
          label={t('gridSize')}
          value={size}
          choices={SIZES.map((side) => [side, t('sizeChoice', { size: side })])}
          onChange={(side) => {
            edit([], side);
          }}
        />
        <PrimaryButton onClick={start}>{t('start')}</PrimaryButton>
      </div>
      <div className="gm:flex gm:items-center gm:gap-2">
        <p className="gm:min-h-5 gm:flex-1 gm:text-sm gm:text-bad" role="alert">
          {refused !== undefined && t('badName')}
        </p>
        {closeButton}
      </div>
    </div>
  );
}
