import {
  useDeferredValue,
  useMemo,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Code } from '../site/code.js';
import { CopyButton } from '../site/copy-button.js';
import { fragmentOf, linkTo } from './address.js';
import { Controls } from './controls.js';
import { fieldsOf, propsOf } from './settings.js';
import type { Field, PlaygroundSpec, Values } from './spec.js';
import { useSettings } from './use-settings.js';
import { writeCode } from './write-code.js';

interface PlaygroundProps<Props> {
  spec: PlaygroundSpec<Props>;
  /** The rules. */
  children: ReactNode;
}

// Counts the addresses that the reader opens. Those that the playground writes fire no event.
let visits = 1;

function onVisit(listener: () => void): () => void {
  const count = (): void => {
    visits++;
    listener();
  };
  addEventListener('hashchange', count);
  return () => removeEventListener('hashchange', count);
}

/** A game, the controls for its props, and the code for exactly that set-up. */
export function Playground<Props extends object>(props: PlaygroundProps<Props>): ReactElement {
  const visit = useSyncExternalStore(
    onVisit,
    () => visits,
    () => 0,
  );
  return <Bench key={visit} hasAddress={visit > 0} {...props} />;
}

function Bench<Props extends object>({
  spec,
  hasAddress,
  children,
}: PlaygroundProps<Props> & { hasAddress: boolean }): ReactElement {
  const { values, problem, change } = useSettings(spec, hasAddress);
  // Dealing a large board must not hold up the slider that asks for it.
  const settled = useDeferredValue(values);
  const [game, code] = useMemo(() => {
    const props = propsOf(spec, settled);
    return [<spec.Game key="game" {...props} />, writeCode(spec.id, props)];
  }, [spec, settled]);

  return (
    <div data-pending={hasAddress ? undefined : ''}>
      {problem && (
        <p role="alert" className="mb-5 border-s-4 border-bad bg-wash p-4 wrap-anywhere">
          <strong>That link does not work, so this is the default game.</strong> {problem}
        </p>
      )}
      {values.view === 'game' ? (
        <div className="mx-auto max-w-220">{game}</div>
      ) : (
        <div className="grid grid-cols-1 gap-x-10 gap-y-7 lg:grid-cols-[minmax(0,1fr)_20rem] lg:grid-rows-[auto_1fr]">
          {game}
          <section aria-label="Playground" inert={!hasAddress} className="lg:row-span-2">
            <Controls spec={spec} values={values} change={change} />
            <Share fields={fieldsOf(spec)} values={settled} />
          </section>
          <div>
            <Code title="This set-up">{code}</Code>
          </div>
        </div>
      )}
      {children}
    </div>
  );
}

function Share({ fields, values }: { fields: Field[]; values: Values }): ReactElement {
  const forPlayers = fragmentOf(fields, { ...values, view: 'game' });
  const isTooLong = forPlayers === undefined;
  return (
    <div className="mt-5 grid grid-cols-[auto_1fr] gap-2">
      <CopyButton
        className="button-solid"
        disabled={isTooLong}
        text={() => linkTo(fragmentOf(fields, values))}
      >
        Copy link
      </CopyButton>
      <CopyButton disabled={isTooLong} text={() => linkTo(forPlayers)}>
        Copy link for players
      </CopyButton>
      <p className="col-span-full text-sm text-muted" aria-live="polite">
        {isTooLong
          ? 'This set-up is too long for a link, and a reload will lose it. The code has all of it.'
          : 'A seed gives everyone the same game. The link for players leaves out the controls and the code.'}
      </p>
    </div>
  );
}
