'use client';

import { useState, type ReactElement } from 'react';
import { Code } from './code.js';
import { Tabs } from './tabs.js';

/** A listing of several texts, by name, which shows one at a time. */
export function Files({
  title,
  files,
}: {
  title: string;
  files: Record<string, string>;
}): ReactElement {
  const names = Object.keys(files);
  const [name, setName] = useState(names[0] ?? '');
  return (
    <Code
      title={title}
      header={<Tabs label={title} choices={names} value={name} onChange={setName} />}
    >
      {files[name] ?? ''}
    </Code>
  );
}
