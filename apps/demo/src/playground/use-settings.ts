import { useEffect, useState } from 'react';
import { fragmentOf, linkTo, readAddress } from './address.js';
import { fieldsOf, findProblem, initialValues } from './settings.js';
import type { PanelProps, PlaygroundSpec, Values } from './spec.js';

// Safari throws when the address changes as fast as a slider moves.
const ADDRESS_DELAY_MS = 150;

interface Settings {
  values: Values;
  /** What was wrong with the address, until the first change. */
  problem?: string;
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}

function open<Props>(spec: PlaygroundSpec<Props>): Settings {
  const fields = fieldsOf(spec);
  // A seed is always chosen, so that any link gives a friend the same game.
  const defaults = { ...initialValues(fields), seed: randomSeed() };
  const values = { ...defaults, ...readAddress(fields) };
  const problem = findProblem(spec, values);
  return problem ? { values: defaults, problem } : { values };
}

/** A playground's values, read from the address and written back to it. */
export function useSettings<Props>(
  spec: PlaygroundSpec<Props>,
  hasAddress: boolean,
): Settings & PanelProps {
  const [settings, setSettings] = useState<Settings>(() =>
    hasAddress ? open(spec) : { values: initialValues(fieldsOf(spec)) },
  );

  useEffect(() => {
    // A bad address stays as it is, to be read and mended.
    if (!hasAddress || settings.problem) return;
    const link = linkTo(fragmentOf(fieldsOf(spec), settings.values));
    const timer = setTimeout(() => history.replaceState(history.state, '', link), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [spec, hasAddress, settings]);

  function change(changes: Values): string | undefined {
    const problem = findProblem(spec, { ...settings.values, ...changes });
    // A file may finish loading after other fields have changed.
    if (!problem) setSettings(({ values }) => ({ values: { ...values, ...changes } }));
    return problem;
  }

  return { ...settings, change };
}
