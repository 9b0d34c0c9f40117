import type { Content } from '#shared/content/index.ts';
import type { Mechanic } from '../../../dice/mechanic.ts';
import { tableDiceMechanic, type Variables } from '../../../dice/table-dice.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import type { ReadTable, Slot } from './readings.ts';
import type { Evacuation, Task } from './state.ts';

/** What the tasks need of the ruleset. */
export interface Context {
  content: Content;
  /** Encounters come on activation sums of 5, 7 and 11 rather than on doubles. */
  onSums: boolean;
  passes: Mechanic;
  successes: Mechanic;
  tableOf(id: string): ReadTable | null;
}

export type Tasks<Kind extends Task['kind']> = Pick<Handlers<Evacuation, Task>, Kind>;

const mechanics = new WeakMap<Slot, Mechanic>();

export function diceOf(slot: Slot, variables: Variables): Mechanic {
  if (slot.formula.some(({ kind }) => kind === 'variable')) return tableDiceMechanic(slot.text, variables);
  const mechanic = mechanics.get(slot) ?? tableDiceMechanic(slot.text);
  mechanics.set(slot, mechanic);
  return mechanic;
}
