import type { StoryProblem } from '@games/core/adventure';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { Tabs } from '../site/tabs.js';
import { EditingContext, type Editing } from './editing.js';
import { Form, Table } from './form.js';
import { parse, textOf, withValue } from './json.js';
import { Places } from './places.js';
import { Problems } from './problems.js';
import { STORY } from './schema.js';

const TABLES = ['Places', 'Things', 'People', 'Clues', 'Tasks', 'Deeds', 'Endings'];
const TABS = [...TABLES, 'Story', 'Whole text'];

/** The tab that holds a path. */
function tabOf(path: string): string {
  if (!path) return 'Whole text';
  return path.startsWith('map.rows')
    ? 'Places'
    : (TABLES.find((tab) => path.split('.')[0] === tab.toLowerCase()) ?? 'Story');
}

/** Selects a line, and brings it into sight. */
function showLine(field: HTMLTextAreaElement, line: number): void {
  const { value } = field;
  const lines = value.split('\n');
  const end = lines.slice(0, line).join('\n').length;
  field.focus();
  // Lines wrap, so only the height of the text up to this one tells how far down it is.
  field.value = value.slice(0, end);
  const below = field.scrollHeight - field.clientHeight;
  field.value = value;
  field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  field.scrollTop = below && below + field.clientHeight / 2;
}

interface EditorProps {
  text: string;
  problems: readonly StoryProblem[];
  onChange: (text: string) => void;
}

/** The forms and the whole text, which are two views of one draft, with its problems above. */
export function Editor({ text, problems, onChange }: EditorProps): ReactElement {
  const story = useMemo(() => parse(text), [text]);
  const [place, setPlace] = useState<{ tab: string; path: string; line?: number }>({
    tab: 'Places',
    path: '',
  });
  const textRef = useRef<HTMLTextAreaElement>(null);
  const tab = story ? place.tab : 'Whole text';
  const table = tab.toLowerCase();
  const open = (path: string): void => setPlace({ tab: tabOf(path), path });

  useEffect(() => {
    if (place.path) document.getElementById(place.path.replace(/\[\d+\]$/, ''))?.focus();
    if (place.line && textRef.current) showLine(textRef.current, place.line);
  }, [place]);

  const editing: Editing | undefined = story && {
    story,
    problems,
    opened: place.path,
    open,
    change: (...edits) =>
      onChange(
        textOf(
          edits.reduce<unknown>((draft, [path, value]) => withValue(draft, path, value), story),
        ),
      ),
  };

  return (
    <section aria-label="Editor" className="grid grid-cols-1 content-start gap-4 **:scroll-mt-36">
      <Problems
        problems={problems}
        onOpen={({ path, line }) => setPlace({ tab: tabOf(path), path, line })}
      />
      <div className="border-b border-rule">
        <Tabs
          label="Part of the story"
          choices={TABS}
          value={tab}
          onChange={(next) => setPlace({ tab: next, path: '' })}
        />
      </div>
      <EditingContext value={editing}>
        {tab === 'Whole text' ? (
          <textarea
            ref={textRef}
            aria-label="The story as JSON"
            className="input h-[70svh] py-2 font-mono"
            spellCheck={false}
            autoCapitalize="none"
            value={text}
            onChange={({ target }) => {
              setPlace({ tab, path: '' });
              onChange(target.value);
            }}
          />
        ) : tab === 'Places' ? (
          <Places />
        ) : tab === 'Story' ? (
          <Form
            schema={STORY}
            path={[]}
            value={story}
            without={['$schema', 'releasedRules', ...TABLES.map((name) => name.toLowerCase())]}
          />
        ) : (
          <>
            <p className="text-sm text-muted">{STORY.properties?.[table]?.description}</p>
            <Table
              key={table}
              schema={STORY.properties?.[table] ?? {}}
              path={[table]}
              value={story?.[table]}
            />
          </>
        )}
      </EditingContext>
    </section>
  );
}
