import { useState, type ReactElement } from 'react';
import { useEditing } from './editing.js';
import { Form, newEntry } from './form.js';
import { NameForm, RemoveButton } from './inputs.js';
import { fieldsOf, idFor } from './json.js';
import { isLaidByHand, rowsOf, withPlace, type Square } from './layout.js';
import { PlaceMap } from './place-map.js';
import { Rename } from './rename.js';
import { entryOf, STORY } from './schema.js';

const PLACES = STORY.properties?.places ?? {};

/** What can be `at` a place, and how to ask for a new one. */
const CONTENTS = {
  things: 'Name a new thing here',
  people: 'Name a new person here',
  tasks: 'A new task here, such as “ring bell”',
};

function Contents({ place }: { place: string }): ReactElement[] {
  const { story, change, open } = useEditing();
  return Object.entries(CONTENTS).map(([table, prompt]) => {
    const entries = fieldsOf(story[table]);
    const here = Object.keys(entries).filter((id) =>
      [fieldsOf(entries[id]).at].flat().includes(place),
    );

    function add(name: string): void {
      const id = idFor(name, entries);
      const entry = fieldsOf(newEntry(STORY.properties?.[table] ?? {}, name));
      change([[table, id], { ...entry, at: table === 'tasks' ? [place] : place }]);
      open(`${table}.${id}`);
    }

    return (
      <div key={table} className="grid grid-cols-1 gap-1">
        <p className="flex flex-wrap items-baseline gap-x-4 text-sm">
          <span className="kicker">{table} here</span>
          {here.map((id) => (
            <button
              key={id}
              type="button"
              className="link min-h-7"
              onClick={() => open(`${table}.${id}`)}
            >
              {id}
            </button>
          ))}
        </p>
        <NameForm label={prompt} onAdd={add} />
      </div>
    );
  });
}

/** The map, and the form of the place that is picked on it. */
export function Places(): ReactElement {
  const { story, change, opened, open } = useEditing();
  const [square, setSquare] = useState<Square>();
  const places = fieldsOf(story.places);
  const chosen = [opened.split('.')[1], story.start, ...Object.keys(places)].find(
    (id): id is string => typeof id === 'string' && Object.hasOwn(places, id),
  );
  const isLaid = isLaidByHand(story);
  const moved = (id: string, to?: Square): [string[], unknown][] =>
    isLaid ? [[['map', 'rows'], withPlace(rowsOf(story), id, to)]] : [];

  function choose(id: string): void {
    setSquare(undefined);
    open(`places.${id}`);
  }

  function add(name: string): void {
    const id = idFor(name, places);
    change([['places', id], newEntry(PLACES, name)], ...moved(id, square));
    setSquare(undefined);
    open(`places.${id}.first`);
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <PlaceMap
        chosen={square ? undefined : chosen}
        square={square}
        onPlace={choose}
        onSquare={setSquare}
      />
      {!isLaid && (
        <p className="text-sm text-muted">
          The seed shuffles these places for each game.{' '}
          <button
            type="button"
            className="link"
            onClick={() =>
              change([
                ['map'],
                {
                  ...fieldsOf(story.map),
                  width: undefined,
                  height: undefined,
                  rows: rowsOf(story),
                },
              ])
            }
          >
            Lay them by hand instead
          </button>
        </p>
      )}
      {square && (
        <div className="grid grid-cols-1 gap-2">
          <NameForm
            key={`${square.x} ${square.y}`}
            label="Name the new place"
            onAdd={add}
            autoFocus
          />
          {chosen && (
            <button
              type="button"
              className="link min-h-8 justify-self-start text-sm"
              onClick={() => {
                change(...moved(chosen, square));
                choose(chosen);
              }}
            >
              Or move {chosen} here
            </button>
          )}
        </div>
      )}
      {!square && chosen && (
        <>
          <div className="flex items-baseline justify-between border-t border-rule pt-3">
            <h2 className="kicker">The place “{chosen}”</h2>
            <RemoveButton
              what={chosen}
              onClick={() => change([['places', chosen], undefined], ...moved(chosen))}
            />
          </div>
          <Rename table="places" id={chosen} />
          <Form
            key={chosen}
            schema={entryOf(PLACES) ?? {}}
            path={['places', chosen]}
            value={places[chosen]}
          />
          <Contents place={chosen} />
        </>
      )}
    </div>
  );
}
