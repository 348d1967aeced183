import type { ReactElement } from 'react';
import { SlimPage } from '../site/slim-page.js';

const MESSAGES: Record<string, string> = {
  en: 'This link is not whole. Ask for it again, and copy all of it.',
  es: 'Este enlace está incompleto. Pídelo otra vez y cópialo entero.',
  fr: 'Ce lien est incomplet. Redemandez-le et copiez-le en entier.',
  de: 'Dieser Link ist unvollständig. Frag noch einmal danach und kopiere ihn ganz.',
  pt: 'Este link está incompleto. Peça-o de novo e copie-o inteiro.',
  ja: 'リンクが途中で切れています。もう一度もらって、最後までコピーしてください。',
  ar: 'هذا الرابط ناقص. اطلبه مرة أخرى وانسخه كاملًا.',
};

/** What a player sees of a link that cannot be read: a line in the game's language, and in the browser's. */
export function BrokenLink({ title, lang }: { title: string; lang?: string }): ReactElement {
  const [own = ''] = navigator.language.split('-');
  const codes = new Set([lang ?? '', Object.hasOwn(MESSAGES, own) ? own : 'en']);
  return (
    <SlimPage title={title}>
      <div
        role="alert"
        className="mx-auto mt-10 grid max-w-md gap-4 rounded-xl border border-rule bg-card p-6 text-center text-lg text-balance"
      >
        {[...codes]
          .filter((code) => Object.hasOwn(MESSAGES, code))
          .map((code) => (
            <p key={code} lang={code} dir="auto">
              {MESSAGES[code]}
            </p>
          ))}
      </div>
    </SlimPage>
  );
}
