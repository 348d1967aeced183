import type { ReactElement } from 'react';

interface TabsProps<Choice> {
  label: string;
  choices: readonly Choice[];
  value: Choice;
  onChange: (choice: Choice) => void;
}

/** A row of buttons, of which one is pressed. */
export function Tabs<Choice extends string>(props: TabsProps<Choice>): ReactElement {
  const { label, choices, value, onChange } = props;
  return (
    <div role="group" aria-label={label} className="flex flex-wrap gap-x-5">
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === value}
          className="-mb-px min-h-11 border-b-2 border-transparent text-sm font-semibold text-muted hover:text-ink aria-pressed:border-accent aria-pressed:text-ink"
          onClick={() => onChange(choice)}
        >
          {choice}
        </button>
      ))}
    </div>
  );
}
