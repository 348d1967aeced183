import type { Robot, RobotIndex } from '@games/core/robot-race';
import type { ReactElement } from 'react';
import { Field } from '../kit/field.js';
import { Select } from '../kit/select.js';
import { onEnter } from '../kit/keys.js';
import { FACINGS, ORDINALS, type Wording } from './race.js';
import { Portrait } from './robot-art.js';

interface RobotFieldsProps {
  index: RobotIndex;
  robot: Robot;
  isRefused: boolean;
  t: Wording;
  onChange: (changes: Partial<Robot>) => void;
  onSubmit: () => void;
}

/** One robot's name and first facing. */
export function RobotFields(props: RobotFieldsProps): ReactElement {
  const { index, robot, t, onChange } = props;
  return (
    <div className="gm-entrant">
      <Portrait index={index} />
      <Field
        label={t(`${ORDINALS[index]}Robot`)}
        value={robot.name}
        aria-invalid={props.isRefused}
        onChange={(event) => {
          onChange({ name: event.target.value });
        }}
        onKeyDown={onEnter(props.onSubmit)}
      />
      <Select
        label={t('facing')}
        aria-label={t(`${ORDINALS[index]}Facing`)}
        value={robot.facing}
        choices={FACINGS.map((facing) => [facing, t(facing)])}
        onChange={(facing) => {
          onChange({ facing });
        }}
      />
    </div>
  );
}
