import { saysGm } from '#shared/markdown/marks/labels.ts';
import { capitalised } from '#shared/wording.ts';
import { formatBonus } from '#main/rules/d6/pools.ts';
import { formatPips, fromPips } from '#shared/dice/code.ts';
import type { GearDraft } from '../people/draft.ts';
import { attributeName, tidyName } from '../people/vocabulary.ts';
import type { Part } from './documents.ts';
import { gmNotesOf, whyHidden } from './gm-notes.ts';

const CATEGORIES = new Map([
  ['weapon', 'Weapons'],
  ['armor', 'Armour'],
  ['gear', 'Gear'],
  ['cybernetic', 'Cybernetics'],
  ['vehicle-weapon', 'Vehicle weapons'],
  ['starship-weapon', 'Starship weapons'],
  ['vehicle-gear', 'Vehicle gear'],
  ['starship-gear', 'Starship gear'],
]);

export function isEquipment(document: Part): boolean {
  return CATEGORIES.has(document.type);
}

function bonus(pips: number): string {
  return pips < 0 ? `−${formatBonus(fromPips(-pips)).slice(1)}` : formatBonus(fromPips(pips));
}

/** `OD6S.COVER_THREE_QUARTERS` is `Three Quarters`. */
export function wordsOf(part: Part): string {
  return part.prose.replace(/^OD6S\.(?:COVER_|CHAR_)?(\w+)$/, (_, key: string) =>
    tidyName(key.toLowerCase().replaceAll('_', ' ')),
  );
}

/** What a document's effects change: `Agility −1D`. */
export function effectsOf(document: Part): string[] {
  const active = document.at('effects').list.filter((effect) => effect.at('disabled').text !== 'true');
  return active.flatMap((effect) =>
    effect.at('changes').list.map((change) => {
      const [key, value] = [change.at('key').text, change.at('value').text];
      const attribute = /attributes\.(\w+)\.mod$/.exec(key)?.[1];
      return attribute && /^[+-]?\d+$/.test(value)
        ? `${attributeName(attribute)} ${bonus(Number(value))}`
        : `${key.replace(/^(data|system)\./, '')} ${value}`;
    }),
  );
}

/** A value, or whatever values are inside it: `1 range 2, 2 range 5`. */
function flattened(part: Part, depth = 0): string {
  if (part.text || depth > 2) return wordsOf(part);
  const inner = part.keys
    .filter((key) => !/label|^type$/i.test(key) && !saysGm(key))
    .map((key) => [key, flattened(part.at(key), depth + 1)]);
  return inner
    .filter(([, text = '']) => !/^(0*|false)$/.test(text))
    .map((pair) => pair.join(' '))
    .join(', ');
}

/** The values of a body that nothing else has read, by their names, apart from the GM's notes. Zero and false say nothing. */
export function otherValues(body: Part, read: RegExp): [label: string, text: string][] {
  return body.keys
    .filter((key) => !read.test(key) && !saysGm(key))
    .map((key): [string, string] => [capitalised(key.replaceAll('_', ' ')), flattened(body.at(key))])
    .filter(([, text]) => !/^(0*|false)$/.test(text));
}

const READ =
  /^(description|cost|credits|price|quantity|equipped|subtype|stats|range|damage|stun|ammo|pr|er|fire_control|label|labels)$/;

export function readItem(path: string, document: Part): GearDraft {
  const { body } = document;
  const type = document.type;
  const subtype = wordsOf(body.at('subtype')).toLowerCase();
  const [score, stun, physical, energy, control] = ['damage', 'stun.score', 'pr', 'er', 'fire_control'].map(
    (key) => body.at(key).whole,
  ) as [number, number, number, number, number];
  const melee = subtype === 'melee';
  const muscle =
    melee ||
    body.at('damage.muscle').text === 'true' ||
    body.at('damage.str').text === 'true' ||
    subtype === 'thrown';
  const stunOnly = body.at('stun.stun_only').text === 'true';
  const pips = stunOnly ? stun || score : score;
  const ranges = ['short', 'medium', 'long'].map((band) =>
    body.at(`range.${band}`).text.replace(/^0+(?=\d)/, ''),
  );
  const cost = [body.at('cost').text, body.at('credits').text].find((text) => !/^0*$/.test(text));
  // The middle one of a blast's three zones is its radius here.
  const numbers: [string, string][] = [
    ['weapon.blast', body.at('blast_radius.2.range').text],
    ['weapon.difficulty', melee ? body.at('difficulty').text : ''],
  ];
  const kept = [
    stun > 0 && !stunOnly && `Stun damage: ${formatPips(stun)}`,
    body.at('damage.type').text === 'e' && 'Energy damage',
    energy !== physical && `Physical ${bonus(physical)}, energy ${bonus(energy)}`,
    control !== 0 && `Fire control: ${formatPips(control)}`,
    body.at('stats.specialization').text && `Specialisation: ${body.at('stats.specialization').text}`,
    body.at('price').text && `Price difficulty: ${body.at('price').text}`,
    ...effectsOf(document).map((effect) => `Effect: ${effect}`),
  ];
  return {
    path,
    name: document.at('name').text,
    category: CATEGORIES.get(type),
    price: cost,
    description: body.at('description').prose || undefined,
    damage:
      pips > 0 ? `${muscle ? bonus(pips) : formatPips(pips)}${stunOnly ? ' stun only' : ''}` : undefined,
    ranges: ranges.some((band) => !/^0?$/.test(band)) ? ranges : [],
    protection: physical > 0 ? bonus(physical) : undefined,
    magazine: body.at('ammo').text.replace(/^0+/, '') || undefined,
    skill: body.at('stats.skill').text || undefined,
    kind: melee ? 'melee' : /thrown|explosive/.test(subtype) ? 'thrown' : undefined,
    stats: numbers.filter(([, text]) => /^[1-9]\d*$/.test(text)),
    quantity: Math.max(1, body.at('quantity').whole),
    worn: type === 'armor' && body.at('equipped').text === 'true',
    unknown: [...otherValues(body, READ).map((fact) => fact.join(': ')), ...gmNotesOf(document)],
    hiddenBecause: whyHidden(document),
    kept: kept.filter((text) => typeof text === 'string').filter(Boolean),
  };
}
