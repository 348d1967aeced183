import { useDeferredValue, useMemo, type ReactElement, type ReactNode } from 'react';
import { Controls } from './controls.js';
import { Listing } from './listing.js';
import { propsOf } from './settings.js';
import { Share } from './share.js';
import type { PlaygroundSpec, Values } from './spec.js';
import { useRun } from './use-run.js';
import type { SetUpControl } from './use-set-up.js';
import { useWording } from './use-wording.js';

/** A game, the controls for its props, and the link and the code for exactly the game on screen. */
export function Workbench<Props extends object>({
  spec,
  heading,
  setUp,
  follow,
  change: changeValues,
}: SetUpControl & { spec: PlaygroundSpec<Props>; heading: ReactNode }): ReactElement {
  const { values, place } = setUp;
  // Dealing a large board must not hold up the slider that asks for it.
  const settled = useDeferredValue(setUp);
  const session = useRun(spec, settled, follow);
  const wording = useWording(spec, settled.values);
  const game = useMemo(
    () => (
      <spec.Game
        {...propsOf(spec, settled.values)}
        {...wording.props}
        fit
        {...(session && { session })}
      />
    ),
    [spec, settled.values, wording.props, session],
  );

  function change(changes: Values): string | undefined {
    const problem = changeValues(changes);
    if (!problem && session) spec.tell?.(session, changes);
    return problem;
  }

  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-7 pt-2 lg:pt-4 lg:grid-cols-[minmax(0,1fr)_20rem] lg:grid-rows-[auto_1fr]">
      {/* The rest of the first screen, under the masthead. */}
      <div className="h-[clamp(20rem,100svh-7.25rem,44rem)] lg:h-[clamp(20rem,100svh-6.5rem,44rem)]">
        {game}
      </div>
      <div className="lg:row-span-2">
        {heading}
        <section aria-label="Playground" inert={!place}>
          <Controls spec={spec} values={values} change={change} />
          {wording.problem && (
            <p role="alert" className="mt-3 text-sm text-bad">
              {wording.problem}
            </p>
          )}
          <Share spec={spec} values={values} change={change} />
        </section>
      </div>
      <div>
        <Listing spec={spec} values={values} />
      </div>
    </div>
  );
}
