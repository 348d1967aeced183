import { useCallback, useEffect, useRef, useState } from 'react';
import { SET_UP_KEY } from '../site/first-paint.js';
import { remember } from '../site/storage.js';
import { fragmentOf, linkTo } from './address.js';
import { keepPlace, type Place } from './places.js';
import { changeSetUp, followGame, openSetUp, type SetUp } from './set-up.js';
import { fieldsOf, findProblem, gameValues, initialValues } from './settings.js';
import type { PanelProps, PlaygroundSpec, Values } from './spec.js';

// Safari throws when the address changes as fast as a slider moves.
const ADDRESS_GAP_MS = 150;

export interface SetUpControl extends Pick<PanelProps, 'change'> {
  setUp: SetUp;
  /** Takes a run's word for what is on screen, and for whether it is being played. */
  follow: (place: Place, shown: Values, isPlay: boolean) => void;
}

/** A playground's set-up, read from the address and written back to it. */
export function useSetUp<Props>(spec: PlaygroundSpec<Props>, hasAddress: boolean): SetUpControl {
  const [setUp, setSetUp] = useState<SetUp>(() =>
    hasAddress ? openSetUp(spec) : { values: initialValues(fieldsOf(spec)) },
  );
  const writtenAt = useRef(-Infinity);

  useEffect(() => {
    const { values, place, problem, isPlayed = false, isTouched } = setUp;
    // A bad address stays as it is, to be read and mended.
    if (!place || problem) return;
    const fragment = fragmentOf(fieldsOf(spec), values);
    if (values.view !== 'game') {
      keepPlace(spec.id, place, gameValues(spec, values), isPlayed);
      if (isTouched) remember(SET_UP_KEY + location.pathname, fragment ?? '');
    }

    function writeAddress(): void {
      writtenAt.current = performance.now();
      history.replaceState(history.state, '', linkTo(fragment));
    }
    const timer = setTimeout(writeAddress, writtenAt.current + ADDRESS_GAP_MS - performance.now());
    return () => clearTimeout(timer);
  }, [spec, setUp]);

  function change(changes: Values): string | undefined {
    const problem = findProblem(spec, { ...setUp.values, ...changes });
    // A file may finish loading after other fields have changed.
    if (!problem) setSetUp((latest) => changeSetUp(spec, latest, changes));
    return problem;
  }

  const follow: SetUpControl['follow'] = useCallback((place, shown, isPlay) => {
    setSetUp((latest) => followGame(latest, place, shown, isPlay));
  }, []);

  return { setUp, change, follow };
}
