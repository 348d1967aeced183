import { useMemo, useState, type ReactElement } from 'react';
import { Code } from '../site/code.js';
import { Tabs } from '../site/tabs.js';
import { notesOf, propsOf } from './settings.js';
import type { PlaygroundSpec, Values } from './spec.js';
import { writeCode } from './write-code.js';
import { writeHtml } from './write-html.js';

const FORMS = ['React', 'HTML'] as const;

/** The code for a set-up, as a component or as a tag. */
export function Listing<Props extends object>({
  spec,
  values,
}: {
  spec: PlaygroundSpec<Props>;
  values: Values;
}): ReactElement {
  const [form, setForm] = useState<(typeof FORMS)[number]>('React');
  const code = useMemo(
    () => (form === 'React' ? writeCode(spec.id, propsOf(spec, values)) : writeHtml(spec, values)),
    [form, spec, values],
  );
  const isSecret = notesOf(spec, values).some((note) => note.isSecret);

  return (
    <Code
      title="This set-up"
      header={<Tabs label="Write the code as" choices={FORMS} value={form} onChange={setForm} />}
      veil={isSecret ? 'The code holds the secret word, so it is not shown. You can copy it.' : ''}
    >
      {code}
    </Code>
  );
}
