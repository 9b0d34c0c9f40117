import { hidesRecord, quoted, saysGm, whyNameHides } from '#shared/markdown/marks/labels.ts';
import { capitalised } from '#shared/wording.ts';
import { Part } from './documents.ts';

/** Each value at any depth, with the names that lead to it. */
function* valuesIn(part: Part, names: string[]): Generator<[names: string[], part: Part]> {
  if (names.length > 6) return;
  const inner = part.keys.length > 0 ? Object.entries(part.value as object) : [];
  if (inner.length === 0 && part.text) yield [names, part];
  for (const [name, value] of inner) yield* valuesIn(new Part(value), [...names, name]);
}

/** These hold other documents. */
const EMBEDDED = /^(items|results|effects|token|prototypeToken)$/;

/** What systems and modules keep for the GM, such as `description.gm` and `flags.gm-notes.notes`. */
export function gmNotesOf(document: Part): string[] {
  const own = document.keys.filter((key) => !EMBEDDED.test(key));
  return own
    .flatMap((key) => [...valuesIn(document.at(key), [key])])
    .flatMap(([names, part]) => {
      const label = names.find(saysGm);
      return label && !/^(true|false|0*)$/.test(part.text) ? [`${capitalised(label)}: ${part.prose}`] : [];
    });
}

/** Why a whole document is kept from players, if it is: `hidden: true`, `system.identified: false`. */
export function whyHidden(document: Part): string | undefined {
  const parts = [
    document,
    document.body,
    ...document.at('flags').keys.map((key) => document.at(`flags.${key}`)),
  ];
  const flags = parts.flatMap((part) => part.keys.map((name) => ({ name, value: part.at(name).text })));
  const flag = flags.find(({ name, value }) => hidesRecord(name, value));
  return flag ? `its ${quoted(flag.name)} is ${quoted(flag.value)}` : whyNameHides(document.at('name').text);
}
