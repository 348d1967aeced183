import * as v from 'valibot';
import { recall, remember } from '../site/storage.js';

const CLASSES_KEY = 'games-demo:classes';
const pupilsKey = (id: string): string => `games-demo:pupils:${id}`;

const KeptClass = v.object({
  id: v.string(),
  name: v.string(),
  link: v.string(),
  expires: v.number(),
});
const Pupil = v.object({ token: v.string(), name: v.optional(v.string()) });

/** A class that was made in this browser, with the link to its report. */
export type KeptClass = v.InferOutput<typeof KeptClass>;
/** Someone who has played a class's list in this browser. The token is their secret. */
export type Pupil = v.InferOutput<typeof Pupil>;

function readList<Item>(key: string, item: v.GenericSchema<Item>): Item[] {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(item)), recall(key));
  return read.success ? read.output : [];
}

export function keptClasses(): KeptClass[] {
  return readList(CLASSES_KEY, KeptClass).filter(({ expires }) => expires > Date.now());
}

export function keepClass(made: KeptClass): void {
  remember(CLASSES_KEY, JSON.stringify([made, ...keptClasses()]));
}

export function forgetClass(id: string): void {
  remember(CLASSES_KEY, JSON.stringify(keptClasses().filter((kept) => kept.id !== id)));
}

/** The last to play comes first. */
export function keptPupils(id: string): Pupil[] {
  return readList(pupilsKey(id), Pupil);
}

export function keepPupil(id: string, pupil: Pupil): void {
  const others = keptPupils(id).filter(({ token, name }) => name && token !== pupil.token);
  remember(pupilsKey(id), JSON.stringify([pupil, ...others]));
}
