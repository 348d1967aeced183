import { useState, type DragEvent, type ReactElement } from 'react';
import { MakeClass } from '../../class/make-class.js';
import type { PanelProps } from '../../playground/spec.js';
import { writeHtml } from '../../playground/write-html.js';
import { CopyButton } from '../../site/copy-button.js';
import { LANGUAGE_NAMES, suggestLanguage } from './languages.js';
import { LayoutForm } from './layout-form.js';
import { Menu } from './menu.js';
import { SAMPLES } from './samples.js';
import { SPEC } from './spec.js';
import { useWordList } from './use-word-list.js';
import { WordReport } from './word-report.js';
import { WordTable } from './word-table.js';

/** The teacher's panel: takes a list or a file, shows how it was read, and lets all of it be changed. */
export function WordsPanel(props: PanelProps): ReactElement {
  const editor = useWordList(props);
  const { text, rows, reading, problem, locale, suggested } = editor;
  const [isDragging, setIsDragging] = useState(false);
  const better = suggestLanguage(rows, locale);

  function onDrag(event: DragEvent): void {
    // Dragged text is left to the text area.
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setIsDragging(event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) editor.read(file);
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- dropping is a shortcut for the file button
    <div
      className="col-span-full grid grid-cols-1 gap-2"
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <label className="grid gap-2">
        Paste a list, or drop a file here: Excel, CSV, plain text, or an export of Quizlet or Anki.
        <textarea
          className={`input py-2 whitespace-pre ${isDragging ? 'outline-2 outline-accent outline-dashed' : ''}`}
          rows={5}
          spellCheck={false}
          autoCapitalize="none"
          placeholder="word, clue"
          value={text}
          onChange={({ target }) => editor.type(target.value)}
        />
      </label>
      <label className="button relative min-h-10 cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2">
        Choose a file
        <input
          type="file"
          className="sr-only"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) editor.read(file);
            // So that the same file, once mended, can be chosen again.
            target.value = '';
          }}
        />
      </label>
      <p className="flex items-center gap-3 text-muted">
        Or try
        {Object.entries(SAMPLES).map(([name, sample]) => (
          <button
            key={name}
            type="button"
            lang={sample.locale}
            className="link py-2"
            onClick={() => editor.trySample(sample.words, sample.locale)}
          >
            {name}
          </button>
        ))}
      </p>
      <WordReport reading={reading} problem={problem} />
      <Menu
        label="Words are in"
        value={locale}
        choices={LANGUAGE_NAMES}
        onChange={editor.setLocale}
      />
      {reading && locale === suggested && locale !== 'en' && (
        <p className="text-muted">Suggested by the list.</p>
      )}
      {better && (
        <button
          type="button"
          className="link justify-self-start py-1 text-start"
          onClick={() => editor.setLocale(better)}
        >
          Its letters suggest {LANGUAGE_NAMES.get(better)}. Use that.
        </button>
      )}
      {reading && <LayoutForm reading={reading} onChange={editor.setLayout} />}
      <WordTable rows={rows} locale={locale} onChange={editor.setRows} />
      <p className="kicker mt-4">Give it to the class</p>
      <MakeClass values={props.values} />
      <CopyButton
        className="min-h-10"
        text={() => writeHtml(SPEC, { ...props.values, ...SPEC.list?.top })}
      >
        Copy for a web page
      </CopyButton>
      <p className="text-muted">
        Paste that into an HTML block, as in WordPress. Or send the link for players, below. Neither
        needs a server, and neither reports to you.
      </p>
    </div>
  );
}
