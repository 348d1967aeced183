import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReactElement, ReactNode } from 'react';
import { Files } from './files.js';

interface ExampleProps {
  title: string;
  text: string;
  /** The folder of `src` that holds the example. */
  folder: string;
  /** All of its files, which are read at build time so that the listing is what runs. */
  files: readonly string[];
  /** Gives the code more of the width. */
  isSmall?: boolean;
  children: ReactNode;
}

/** Something that runs, beside the whole of its code. */
export function Example(props: ExampleProps): ReactElement {
  const { title, text, folder, files, isSmall, children } = props;
  const columns = isSmall ? 'lg:grid-cols-[27rem_minmax(0,1fr)]' : 'lg:grid-cols-2';
  const read = (name: string): string =>
    readFileSync(join(process.cwd(), 'src', folder, name), 'utf8');
  return (
    <section
      className={`mb-10 grid grid-cols-1 items-start gap-x-10 gap-y-4 border-t border-ink pt-5 ${columns}`}
    >
      <div className="col-span-full grid items-baseline gap-x-10 gap-y-1 lg:grid-cols-subgrid">
        <h2 className="headline text-2xl sm:text-3xl">{title}</h2>
        <p className="text-sm text-pretty text-muted sm:text-base">{text}</p>
      </div>
      <div className="top-4 lg:sticky">{children}</div>
      <Files
        title={`${title}: code`}
        files={Object.fromEntries(files.map((name) => [name, read(name)]))}
      />
    </section>
  );
}
