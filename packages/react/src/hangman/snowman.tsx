import type { ReactElement } from 'react';
import type { DrawingProps } from './gallows.js';

/** Sinks into a puddle as the sun grows. */
export function Snowman({ spent, status }: DrawingProps): ReactElement {
  const smile = status === 'won' ? 8 : 5 - spent * 11;

  return (
    <g strokeWidth={2.5} className="gm-melting">
      <g stroke="#f2a914" transform={`translate(170 30) scale(${0.5 + spent * 0.6})`}>
        <circle r={11} fill="#f2a914" />
        <path d="M0-23v5m0 36v5m-23-23h5m36 0h5m-39-16l3 3m26 26l3 3m0-32l-3 3m-26 26l-3 3" />
      </g>
      <g transform={`translate(100 167) scale(${0.6 + spent * 0.5} ${0.6 + spent * 0.4})`}>
        <ellipse rx={76} ry={11} fill="#7db8ee" opacity={0.5} />
      </g>
      <g
        stroke="#7f93ad"
        fill="#f7fbff"
        transform={`translate(100 168) scale(${1 + spent * 0.2} ${1 - spent * 0.9})`}
      >
        <path
          stroke="#a06f45"
          fill="none"
          d="M-24-72l-30-16-8 2m8-2l-2-9M24-72l30-16 8 2m-8-2l2-9"
        />
        <ellipse cy={-30} rx={36} ry={30} />
        <ellipse cy={-70} rx={27} ry={23} />
        <path strokeWidth={5} stroke="#39445a" d="M0-72v0m0 13v0m0 22v0" />
      </g>
      <g transform={`translate(100 ${62 + spent * 92}) rotate(${spent * 18})`}>
        <g stroke="#39445a" opacity={spent < 1 ? 1 : 0}>
          <circle r={19} stroke="#7f93ad" fill="#f7fbff" />
          <path strokeWidth={4} d="M-7-5v0m14 0v0" />
          <path strokeWidth={2} d={`M-7 9q7 ${smile} 14 0`} />
          <path className="gm:stroke-accent" strokeWidth={6} d="M-16 17q16 8 32 0m-5 4l4 14" />
        </g>
        <path fill="#ee7a1f" d="M-1-2l18 4-18 4z" />
        <g transform={`translate(${spent < 1 ? 0 : -26} ${spent < 1 ? 0 : 28})`}>
          <path className="gm:fill-accent gm:stroke-accent" d="M-19-16h38m-31 0v-20h24v20" />
        </g>
      </g>
    </g>
  );
}
