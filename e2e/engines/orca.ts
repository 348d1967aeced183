import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { openDesktop } from './desktop.js';
import { poll } from './engine.js';
import { openFirefox } from './firefox.js';

const SETTINGS = {
  // With no sound device, speech would hang after two utterances.
  '.libao': 'default_driver=null\n',
  '.config/speech-dispatcher/speechd.conf':
    'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
  '.local/share/orca/user-settings.conf': JSON.stringify({
    general: { enableKeyEcho: false, sayAllOnLoad: false, pageSummaryOnLoad: false },
    profiles: { default: { profile: ['Default', 'default'] } },
    pronunciations: {},
    keybindings: {},
  }),
  // The log is read while Orca runs.
  '.local/share/orca/orca-customizations.py':
    'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n',
};

const UTTERANCE = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\[?\{|None)/gs;

export type Orca = Awaited<ReturnType<typeof openOrca>>;

/** The screen reader, and a Firefox window for it to read. */
export async function openOrca() {
  const desktop = await openDesktop();
  const { home, env } = desktop;
  for (const [name, text] of Object.entries(SETTINGS)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const logFile = join(home, 'orca.log');
  const log = () => (existsSync(logFile) ? readFileSync(logFile, 'utf8') : '');
  const xdotool = (...args: string[]) => promisify(execFile)('xdotool', args, { env });

  env.GNOME_ACCESSIBILITY = '1';
  await desktop.start('openbox');
  await desktop.start('speech-dispatcher', '--run-single', '--timeout', '0');
  await poll(() => existsSync(join(home, 'speech-dispatcher/speechd.sock'))).toBe(true);
  await desktop.start('orca', '--disable', 'braille', '--debug-file', logFile);
  await poll(log, 'Orca starts, unless it is already running').toContain('Screen reader on');
  const firefox = await openFirefox({
    headless: false,
    env,
    // Without a graphics card, falling snow takes the processor from Orca.
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1 },
  });

  return {
    firefox,
    xdotool,
    /** All that Orca has said so far. */
    speech: () => [...log().matchAll(UTTERANCE)].map(([, words]) => words.replace(/\s+/g, ' ')),
    async close() {
      await firefox.close();
      await desktop.close();
    },
  };
}
