import type { Content } from '#shared/content/index.ts';
import { choicesOf, flagField, numberField, type FormField } from '#shared/homebrew.ts';
import type { EntryFields } from '../../game.ts';
import { KEYWORDS } from './weapons.ts';

const round = [numberField('ap', 'Armour piercing'), flagField('burst', 'Burst')];

export function entryFields({ ratings }: Content): EntryFields {
  const choices = [...ratings.values()].map(({ id, name }) => ({ id, name }));
  const warhead: FormField[] = [
    { id: 'name', name: 'Round', kind: 'text' },
    { ...numberField('damage', 'Damage'), required: true },
    numberField('countermeasures', 'Countermeasures'),
    ...round,
    flagField('ignoresCover', 'Ignores cover'),
  ];
  return {
    features: [
      numberField('cost', 'Price in points'),
      numberField('usesPerSession', 'Uses a session', 1),
      numberField('fate', 'Extra fate'),
      numberField('bonus.dice', 'Bonus dice', -10, 10),
      { id: 'bonus.when', name: 'The bonus is for', kind: 'text' },
      { id: 'bonus.ratings', name: 'On rolls of (none ticked: any)', kind: 'ticks', choices },
    ],
    templates: [
      numberField('budget', 'Points for stats'),
      numberField('traits', 'Traits'),
      numberField('fate', 'Fate'),
    ],
    vehicles: [
      {
        id: 'class',
        name: 'Flies as',
        kind: 'choice',
        choices: choicesOf({ scout: 'Scout', gunship: 'Gunship', transport: 'Transport' }),
      },
      numberField('crewStat', 'Stats of its crew', 1, 10),
    ],
    weapons: [
      numberField('spaces', 'Weapon spaces'),
      numberField('damage', 'Damage'),
      numberField('range', 'Range (blank: the map)'),
      numberField('guidance', 'Guidance'),
      numberField('countermeasures', 'Countermeasures'),
      numberField('suppression', 'Suppression'),
      ...round,
      flagField('doorGun', 'Door gun'),
      { id: 'keywords', name: 'Keywords', kind: 'ticks', choices: choicesOf(KEYWORDS) },
      {
        id: 'warheads',
        name: 'Several kinds of round, in place of one damage',
        kind: 'list',
        fields: warhead,
      },
    ],
  };
}
