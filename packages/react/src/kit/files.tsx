import type { ReactElement } from 'react';

/** Saves JSON as a file. A link in the markup would hold the text, and so any secret. */
export function download(name: string, json: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = `data:application/json,${encodeURIComponent(json)}`;
  link.click();
}

/** A button that asks for a file. One that cannot be read is given as empty text. */
export function FileButton(props: {
  children: string;
  onText: (text: string) => void;
}): ReactElement {
  async function read(field: HTMLInputElement): Promise<void> {
    const text = await field.files?.[0]?.text().catch(() => '');
    // Otherwise the same file could not be chosen twice.
    field.value = '';
    if (text !== undefined) props.onText(text);
  }

  return (
    <label className="gm-part" data-part="button">
      <span>{props.children}</span>
      <input
        className="gm-file"
        type="file"
        form=""
        onChange={(event) => void read(event.target)}
      />
    </label>
  );
}
