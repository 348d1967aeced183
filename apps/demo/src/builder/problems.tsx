import type { StoryProblem } from '@games/core/adventure';
import type { ReactElement } from 'react';

/** The verdict on the draft. Its height is fixed, so the field being typed in never moves. */
export function Problems(props: {
  problems: readonly StoryProblem[];
  onOpen: (problem: StoryProblem) => void;
}): ReactElement {
  const { problems, onOpen } = props;
  const { length } = problems;
  return (
    <div
      role="group"
      aria-label="Problems"
      className={`sticky top-0 z-1 h-24 overflow-y-auto rounded-xl border bg-wash px-3 py-2 text-sm ${length ? 'border-bad' : 'border-rule'}`}
    >
      <p role="status" className={`font-semibold ${length ? 'text-bad' : 'text-good'}`}>
        {length
          ? `${length} ${length === 1 ? 'problem' : 'problems'}`
          : 'No problems. This story can be won.'}
      </p>
      {!length && (
        <p className="text-muted">
          Pick a place to edit it, or a + to add one. Whatever would stop a player from winning
          shows here as you type.
        </p>
      )}
      <ul>
        {problems.map((problem, index) => (
          <li key={index}>
            <button
              type="button"
              className="min-h-6 text-start wrap-anywhere hover:underline"
              onClick={() => onOpen(problem)}
            >
              <span className="link">{problem.path}</span> {problem.message}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
