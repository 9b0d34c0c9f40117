import { formatCode, toPips } from '#shared/dice/code.ts';
import { flat, totalOf, type Modifier } from '#shared/dice/pool.ts';
import type { DerivedValue } from '#shared/sheet.ts';
import type { Person } from '../../people.ts';
import { baseOf, codeText, readCode } from '../pools.ts';
import { part, type D6Ruleset } from '../style.ts';
import { statsOf } from './items.ts';

const FITTED = 'The formula is ours, fitted to the printed characters.';

function diceOf(ruleset: D6Ruleset, { build }: Person, name: string): Modifier {
  const { label, dice } = baseOf(ruleset, build, part(ruleset, name));
  return flat(`${label} dice`, dice);
}

/** A value on paper wins over its formula. */
function printedOr({ build }: Person, id: string, formula: Modifier[]): Modifier[] {
  const text = codeText.safeParse(build.printed[id]).data;
  return text === undefined ? formula : [{ label: 'As printed', ...readCode(text) }];
}

export function damageBonusOf(ruleset: D6Ruleset, person: Person): Modifier[] {
  const { label, pips } = diceOf(ruleset, person, 'strength');
  return printedOr(person, 'damage-bonus', [
    { label: `Half of ${label}`, dice: Math.ceil(pips / 2), pips: 0 },
  ]);
}

export function defenceOf(ruleset: D6Ruleset, person: Person): Modifier[] {
  return printedOr(person, 'defence', [flat('Base', 7), diceOf(ruleset, person, 'agility')]);
}

export function movementOf(ruleset: D6Ruleset, person: Person): Modifier[] {
  return printedOr(person, 'movement', [
    diceOf(ruleset, person, 'agility'),
    diceOf(ruleset, person, 'strength'),
  ]);
}

/** Only the best armour worn counts. */
export function resistanceOf(ruleset: D6Ruleset, person: Person): Modifier[] {
  const bare = printedOr(person, 'resistance', [flat('Base', 4), diceOf(ruleset, person, 'strength')]);
  return person.gear.reduce((best, { item, worn }) => {
    const armour = worn ? statsOf(item).armour : undefined;
    if (!armour) return best;
    const dressed = [...(armour.replaces ? [] : bare), { label: item.name, ...readCode(armour.protection) }];
    return toPips(totalOf(dressed)) > toPips(totalOf(best)) ? dressed : best;
  }, bare);
}

export function derived(ruleset: D6Ruleset, person: Person): DerivedValue[] {
  const value = (id: string, name: string, modifiers: Modifier[], inferred = FITTED): DerivedValue => {
    const total = totalOf(modifiers);
    return {
      id,
      name,
      text: total.dice ? formatCode(total) : String(total.pips),
      modifiers,
      pool: total.dice ? { label: name, mechanic: 'damage', modifiers } : null,
      printable: true,
      inferred: codeText.safeParse(person.build.printed[id]).success ? null : inferred,
    };
  };
  return [
    value('defence', 'Defence', defenceOf(ruleset, person)),
    value('resistance', 'Damage Resistance', resistanceOf(ruleset, person)),
    value('damage-bonus', 'Damage Bonus', damageBonusOf(ruleset, person)),
    value('movement', 'Movement', movementOf(ruleset, person)),
    value(
      'standard-of-living',
      'Standard of Living',
      printedOr(person, 'standard-of-living', [flat('Usual', 3)]),
      'The printed characters have 2 to 4; 3 is our default.',
    ),
  ];
}
