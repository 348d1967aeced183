import type { ReactElement } from 'react';
import type { AdventureRoot } from './context.js';

const HEART = 'M11 20C-3 11 4-1 11 6c7-7 14 5 0 14z';

interface GaugeProps {
  label: string;
  value: number;
  max: number;
  t: AdventureRoot['t'];
}

function meter({ label, value, max, t }: GaugeProps): object {
  return {
    role: 'meter',
    'aria-label': label,
    'aria-valuenow': value,
    'aria-valuemax': max,
    'aria-valuetext': t('outOf', { value, max }),
  };
}

/** A heart for each point of health, hollow once it is lost. */
export function Hearts(props: GaugeProps): ReactElement {
  return (
    <span className="gm-hearts" {...meter(props)}>
      {Array.from({ length: props.max }, (_, heart) => (
        <svg key={heart} className="gm-icon" viewBox="0 0 22 22" aria-hidden>
          <path className={heart < props.value ? 'gm:fill-current' : 'gm:opacity-60'} d={HEART} />
        </svg>
      ))}
    </span>
  );
}

/** A bar, which turns red when `isUrgent`. */
export function Gauge(props: GaugeProps & { isUrgent?: boolean }): ReactElement {
  return (
    <span className="gm-gauge" data-urgent={props.isUrgent || undefined} {...meter(props)}>
      <svg className="gm:size-full gm:fill-current" aria-hidden>
        <rect width={`${(100 * props.value) / props.max}%`} height="100%" />
      </svg>
    </span>
  );
}
