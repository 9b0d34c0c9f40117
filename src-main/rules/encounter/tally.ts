import type { DiceCode } from '#shared/dice/code.ts';
import type { Modifier } from '#shared/dice/pool.ts';
import type { Boost } from '#shared/dice/rules.ts';
import type { Handful, Mechanic } from '../dice/mechanic.ts';
import { tableDiceMechanic } from '../dice/table-dice.ts';
import { nth } from './fight.ts';

export const ONE_D6 = tableDiceMechanic('1d6');

/**
 * Adds up a pool. A rule states its modifiers once: for the tracker the tally also lists them, and for a
 * forecast it only sums them. Labels are fixed words or names, never text put together on the spot.
 */
export class Tally implements Handful {
  label = '';
  mechanic: Mechanic = ONE_D6;
  dice = 0;
  pips = 0;
  pointDie = false;
  keepOnOne = false;
  /** Null when the roll is not against a number, or the number is not known yet. */
  difficulty: number | null = null;
  /** Whether the roller may spend points or tokens on it. */
  boostable = false;
  readonly modifiers: Modifier[] = [];
  private baseDice = 0;
  private halved = false;
  private readonly itemised: boolean;

  constructor(itemised = false) {
    this.itemised = itemised;
  }

  /** Begins a pool. Table dice, such as 2d6, have no base. */
  start(label: string, mechanic: Mechanic, base?: DiceCode & { label?: string }): this {
    this.label = label;
    this.mechanic = mechanic;
    this.dice = this.baseDice = base?.dice ?? 0;
    this.pips = base?.pips ?? 0;
    this.pointDie = this.keepOnOne = this.boostable = this.halved = false;
    this.difficulty = null;
    if (this.itemised) this.modifiers.length = 0;
    if (this.itemised && base)
      this.modifiers.push({ label: base.label ?? label, dice: base.dice, pips: base.pips });
    return this;
  }

  add(label: string, dice: number, pips = 0): this {
    this.dice += dice;
    this.pips += pips;
    if (this.itemised && (dice || pips)) this.modifiers.push({ label, dice, pips });
    return this;
  }

  addAll(modifiers: readonly Modifier[]): this {
    for (let at = 0; at < modifiers.length; at++) {
      const { label, dice, pips } = nth(modifiers, at);
      this.add(label, dice, pips);
    }
    return this;
  }

  /** Halves the base dice, rounding up. */
  halve(label: string): this {
    if (!this.halved) this.dice -= this.baseDice >> 1;
    this.halved = true;
    if (this.itemised) this.modifiers.push({ label, dice: 0, pips: 0, scale: 'halve' });
    return this;
  }

  against(difficulty: number): this {
    this.difficulty = difficulty;
    return this;
  }

  mayBoost(): this {
    this.boostable = true;
    return this;
  }

  /** Doubling and halving cancel each other. An `ease` or a `reroll` leaves the dice as they are. */
  boost({ name, effect }: Boost, count: number): void {
    if (effect === 'die') this.add(name, count).pointDie = true;
    if (effect !== 'double') return;
    this.dice += this.halved ? this.baseDice >> 1 : this.baseDice;
    if (this.itemised) this.modifiers.push({ label: name, dice: 0, pips: 0, scale: 'double' });
  }
}
