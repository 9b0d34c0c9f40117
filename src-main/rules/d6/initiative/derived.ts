import { formatCode, toPips, type DiceCode } from '#shared/dice/code.ts';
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

function codeIn(values: Record<string, string> | undefined, id: string): DiceCode | null {
  const text = codeText.safeParse(values?.[id]).data;
  return text === undefined ? null : readCode(text);
}

/** A value on paper wins over its formula. One that is only attested holds for as long as the two agree. */
function printedOf({ build }: Person, id: string, formula: Modifier[]): DiceCode | null {
  const attested = codeIn(build.attested, id);
  const agrees = attested && formatCode(attested) === formatCode(totalOf(formula));
  return codeIn(build.printed, id) ?? (agrees ? attested : null);
}

const FORMULAS = {
  defence: (dice) => [flat('Base', 7), dice('agility')],
  resistance: (dice) => [flat('Base', 4), dice('strength')],
  'damage-bonus'(dice) {
    const { label, pips } = dice('strength');
    return [{ label: `Half of ${label}`, dice: Math.ceil(pips / 2), pips: 0 }];
  },
  movement: (dice) => [dice('agility'), dice('strength')],
  'standard-of-living': () => [flat('Usual', 3)],
} satisfies Record<string, (dice: (part: string) => Modifier) => Modifier[]>;
type DerivedId = keyof typeof FORMULAS;

/** A value before any armour, and whether it is the one on paper. */
function bareValue(
  ruleset: D6Ruleset,
  person: Person,
  id: DerivedId,
): { modifiers: Modifier[]; printed: boolean } {
  const formula = FORMULAS[id]((name) => diceOf(ruleset, person, name));
  const printed = printedOf(person, id, formula);
  return { modifiers: printed ? [{ label: 'As printed', ...printed }] : formula, printed: printed !== null };
}

export function damageBonusOf(ruleset: D6Ruleset, person: Person): Modifier[] {
  return bareValue(ruleset, person, 'damage-bonus').modifiers;
}

export function defenceOf(ruleset: D6Ruleset, person: Person): Modifier[] {
  return bareValue(ruleset, person, 'defence').modifiers;
}

export function movementOf(ruleset: D6Ruleset, person: Person): Modifier[] {
  return bareValue(ruleset, person, 'movement').modifiers;
}

/** Only the best armour worn counts. */
export function resistanceOf(ruleset: D6Ruleset, person: Person): Modifier[] {
  const bare = bareValue(ruleset, person, 'resistance').modifiers;
  return person.gear.reduce((best, { item, worn }) => {
    const armour = worn ? statsOf(item).armour : undefined;
    if (!armour) return best;
    const dressed = [...(armour.replaces ? [] : bare), { label: item.name, ...readCode(armour.protection) }];
    return toPips(totalOf(dressed)) > toPips(totalOf(best)) ? dressed : best;
  }, bare);
}

export function derived(ruleset: D6Ruleset, person: Person): DerivedValue[] {
  const value = (id: DerivedId, name: string, modifiers: Modifier[], inferred = FITTED): DerivedValue => {
    const total = totalOf(modifiers);
    return {
      id,
      name,
      text: total.dice ? formatCode(total) : String(total.pips),
      modifiers,
      pool: total.dice ? { label: name, mechanic: 'damage', modifiers } : null,
      printable: true,
      inferred: bareValue(ruleset, person, id).printed ? null : inferred,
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
      bareValue(ruleset, person, 'standard-of-living').modifiers,
      'The printed characters have 2 to 4; 3 is our default.',
    ),
  ];
}
