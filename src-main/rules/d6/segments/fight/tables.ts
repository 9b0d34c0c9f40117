import { NO_DICE, type DiceCode } from '#shared/dice/code.ts';
import { BANDS } from '../ranges.ts';
import { CRITICAL, DYING, INJURED } from './state.ts';

export const OUT_OF_RANGE = -1;
export const ROUNDS_A_BURST = 10;
const LEAST_FOR_A_BURST = 3;
const REACHES = BANDS.map(({ reach }) => reach);

/** The index in `BANDS` of a distance, given an effective range or a blast. Each band includes its edge. */
export function bandAt(metres: number, range: number): number {
  for (let band = 0; band < REACHES.length; band++) if (metres <= range * (REACHES[band] ?? 0)) return band;
  return OUT_OF_RANGE;
}

/** Point blank changes only what bursts do, so it is a band of its own in this table alone. */
export const POINT_BLANK = BANDS.length;

const PIP = { dice: 0, pips: 1 };
const DIE = { dice: 1, pips: 0 };

/** What each burst adds, at short, medium, long and maximum range, and at point blank. */
export const BURST_BONUS: readonly { attack: DiceCode; damage: DiceCode }[] = [
  { attack: PIP, damage: DIE },
  { attack: DIE, damage: PIP },
  { attack: PIP, damage: PIP },
  { attack: NO_DICE, damage: NO_DICE },
  { attack: DIE, damage: DIE },
];

/** The first burst needs three rounds. After a full ten, whatever is left makes another. */
export function mostBursts(loaded: number, rof: number): number {
  return loaded < LEAST_FOR_A_BURST ? 0 : Math.min(rof, Math.ceil(loaded / ROUNDS_A_BURST));
}

/** How many times over the damage covers the roll against it, up to three. */
export function severityOf(damage: number, resistance: number): number {
  return Math.min(3, Math.floor(damage / Math.max(1, resistance)));
}

/** A second injury counts as twice the damage, and any injury to the critical leaves them dying. */
export function woundAfter(wound: number, severity: number, cannotKill: boolean): number {
  if (severity === 0) return wound;
  const reached = Math.max(severity, wound >= INJURED ? wound + 1 : INJURED);
  return Math.max(wound, Math.min(reached, cannotKill ? CRITICAL : DYING));
}
