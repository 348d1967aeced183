import { useState, type ReactElement } from 'react';
import { Button } from './button.js';
import { ByHand } from './by-hand.js';
import { useRoot } from './root/context.js';

/**
 * Saves text as a file. A sandboxed frame drops a download and tells nobody, so after each one
 * `offer` leads to the text. That takes a press, since a save holds any secret.
 */
function useDownload(): {
  download: (name: string, text: string) => void;
  offer: ReactElement | null;
} {
  const { t } = useRoot();
  const [saved, setSaved] = useState<{ text: string; isShown?: boolean }>();

  function download(name: string, text: string): void {
    const link = document.createElement('a');
    link.download = name;
    link.href = `data:application/octet-stream,${encodeURIComponent(text)}`;
    link.click();
    setSaved({ text });
  }

  if (!saved) return { download, offer: null };
  if (saved.isShown) return { download, offer: <ByHand text={saved.text} /> };
  const show = (): void => {
    setSaved({ ...saved, isShown: true });
  };
  return {
    download,
    offer: (
      <div className="gm-links gm-row gm:order-1">
        <Button onClick={show}>{t('showFileText')}</Button>
      </div>
    ),
  };
}

/** A button that saves a file, for a row that wraps. `text` is asked for at the press. */
export function DownloadButton(props: {
  name: string;
  text: () => string;
  disabled?: boolean;
  children: string;
}): ReactElement {
  const { name, text, ...button } = props;
  const { download, offer } = useDownload();
  return (
    <>
      <Button
        {...button}
        onClick={() => {
          download(name, text());
        }}
      />
      {offer}
    </>
  );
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
