import { nameFinder } from '../importer.ts';
import type { PersonDraft, SkillDraft } from '../people/draft.ts';
import { attributeName } from '../people/vocabulary.ts';
import type { Part } from './documents.ts';
import { gmNotesOf, whyHidden } from './gm-notes.ts';
import { effectsOf, isEquipment, otherValues, readItem } from './items.ts';

const LABELS = new Map([
  ['Characterpoints', 'Character Points'],
  ['Fatepoints', 'Fate Points'],
  ['advantage', 'Advantages'],
  ['disadvantage', 'Disadvantages'],
  ['specialability', 'Special Abilities'],
]);

function described(item: Part): string {
  return [item.at('name').text, item.body.at('description').prose].filter(Boolean).join(', ');
}

/** Dice are pips. A skill's `base` stands on its attribute, and so does a specialisation's. */
export function readActor(path: string, document: Part): PersonDraft {
  const { body } = document;
  const [items, hidden] = [
    document.at('items').list.filter((item) => !whyHidden(item)),
    document.at('items').list.filter(whyHidden),
  ];
  const ofType = (type: string): Part[] => items.filter((item) => item.type === type);
  const baseOf = (key: string): number => body.at(`attributes.${key}.base`).whole;
  const keyOf = (item: Part): string => item.body.at('attribute').text.toLowerCase();
  const skillOf = (name: string, key: string, pips: number): SkillDraft => ({
    name,
    total: baseOf(key) + pips,
    attribute: attributeName(key),
    specialisations: [],
  });

  const skills = ofType('skill').map((item) =>
    skillOf(item.at('name').text, keyOf(item), item.body.at('base').whole),
  );
  for (const item of ofType('specialization')) {
    const name = item.body.at('skill').text || item.at('name').text;
    const listed = nameFinder(skills)(name);
    const skill = listed ?? { ...skillOf(name, keyOf(item), 0), implied: true };
    if (!listed) skills.push(skill);
    const attribute = keyOf(item)
      ? baseOf(keyOf(item))
      : baseOf((skill.attribute ?? '').slice(0, 3).toLowerCase());
    skill.specialisations.push({ name: item.at('name').text, total: attribute + item.body.at('base').whole });
  }

  // An item's effect is copied onto whoever holds it, and is recorded once, with the item.
  const onItems = new Set(items.filter(isEquipment).flatMap(effectsOf));
  const others = items.filter((item) => !isEquipment(item) && !/^(skill|specialization)$/.test(item.type));
  const facts = [
    ...otherValues(body, /^(attributes|description|sheetmode|created|custom\d|labels?|initiative|vehicle)$/),
    ...others.map((item): [string, string] => [item.type, described(item)]),
  ];
  const attributes = body
    .at('attributes')
    .keys.filter(
      (key) =>
        baseOf(key) > 0 ||
        /^(agi|str|mec|kno|per|tec)$/.test(key) ||
        ofType('skill').some((item) => keyOf(item) === key),
    );
  return {
    path,
    name: document.at('name').text,
    skills,
    questions: [],
    kind: document.type === 'character' ? 'pc' : 'npc',
    story: body.at('description').prose,
    attributes: attributes.map((key) => ({ name: attributeName(key), total: baseOf(key) })),
    facts: facts.map(([label, text]) => [LABELS.get(label) ?? label, text]),
    gear: items.filter(isEquipment).map((item) => readItem(path, item)),
    hiddenBecause: whyHidden(document),
    kept: [
      ...effectsOf(document)
        .filter((effect) => !onItems.has(effect))
        .map((effect) => `Effect: ${effect}`),
      ...hidden.map((item) => `Hidden ${item.type}: ${described(item)}`),
      ...[document, ...items.filter((item) => !isEquipment(item)), ...hidden].flatMap(gmNotesOf),
    ],
    remarks: [
      ...attributes
        .filter((key) => !body.at(`attributes.${key}.base`).text)
        .map((key) => `${attributeName(key)} has no value in the file, so it is 0D.`),
      ...[...onItems].map(
        (effect) => `Ratings are as bought. The effect ${effect} is noted once, on its item.`,
      ),
    ],
  };
}
