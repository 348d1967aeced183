import type { ReactElement, ReactNode } from 'react';
import { aidFields, LOOKS, paletteFields, SEED, THEME } from './common-fields.js';
import { Control } from './control.js';
import { Notes } from './notes.js';
import { randomSeed } from './set-up.js';
import { initialValues, notesOf } from './settings.js';
import type { Field, PanelProps, PlaygroundSpec } from './spec.js';
import { wordingField } from './wording.js';

function Section({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    // Sharing a name, one opens at a time, which keeps the game in view beside them.
    <details name="controls" open={open} className="group border-b border-rule">
      <summary className="headline flex min-h-12 list-none items-center justify-between text-lg [&::-webkit-details-marker]:hidden">
        {title}
        <svg
          viewBox="0 0 16 16"
          className="size-4 fill-none stroke-current stroke-[1.5] group-open:rotate-180"
          aria-hidden
        >
          <path d="M3 6l5 5 5-5" />
        </svg>
      </summary>
      <div className="grid grid-cols-2 gap-2 pb-5 text-sm">{children}</div>
    </details>
  );
}

/** Every control of a playground. */
export function Controls<Props>({
  spec,
  ...panel
}: PanelProps & { spec: PlaygroundSpec<Props> }): ReactElement {
  const palette = paletteFields(spec.palette);
  const notes = notesOf(spec, panel.values).filter(({ overrules }) => overrules);
  const overruled = notes.flatMap(({ overrules = [] }) => overrules);
  const controls = (fields: readonly Field[]): ReactElement[] =>
    fields.map((field) => (
      <Control
        key={field.name}
        field={field}
        isOverruled={overruled.includes(field.name)}
        {...panel}
      />
    ));

  return (
    <div className="border-t border-ink">
      <Section title="Options" open>
        <Control field={SEED} isOverruled={overruled.includes('seed')} {...panel}>
          <button
            type="button"
            className="button min-h-10 px-3"
            aria-label="New seed"
            onClick={() => panel.change({ seed: randomSeed() })}
          >
            New
          </button>
        </Control>
        {controls([...spec.fields, wordingField(spec)])}
        <Notes notes={notes} change={panel.change} />
      </Section>
      {spec.panel && (
        <Section title={spec.panel.title}>
          <spec.panel.Panel {...panel} />
        </Section>
      )}
      <Section title="Aids">{controls(aidFields(spec))}</Section>
      <Section title="Theme">
        <div className="col-span-full flex gap-2">
          {Object.entries(LOOKS).map(([name, look]) => (
            <button
              key={name}
              type="button"
              className="button min-h-10 flex-1 px-0"
              onClick={() => panel.change({ ...initialValues(palette), ...look })}
            >
              {name}
            </button>
          ))}
        </div>
        {controls([...THEME, ...palette])}
      </Section>
    </div>
  );
}
