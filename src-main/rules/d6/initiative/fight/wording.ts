import { counted } from '#shared/wording.ts';
import type { Wordings } from '../../skirmish.ts';
import { stressTrack, WOUNDS } from '../conditions.ts';
import { ROUNDS_A_MINUTE, WRECKED } from './state.ts';

export function woundName(wound: number): string {
  return WOUNDS[wound]?.name ?? 'Dead';
}

export function hullName(hull: number): string {
  return hull === WRECKED ? 'Wrecked' : hull > 0 ? `Damaged −${hull}D` : 'Sound';
}

function duration(rounds: number): string {
  const minutes = rounds / ROUNDS_A_MINUTE;
  if (!Number.isInteger(minutes)) return counted(rounds, 'round');
  return minutes % 60 === 0 ? counted(minutes / 60, 'hour') : counted(minutes, 'minute');
}

export const wordings = {
  joins: (who, other) => `${who} attacks ${other} with the same roll.`,
  miss: (who, other) => `${other} misses ${who}.`,
  evaded: (who) => `${who} avoids it.`,
  hit: (who, other) => `${other} hits ${who}.`,
  unhurt: (who) => `${who} is unharmed.`,
  scratch: (who) => `${who} is scratched, and stunned until the end of the next round.`,
  wound: (who, _, level) => `${who} is ${woundName(level)}.`,
  stunned: (who, _, rounds) => `${who} is stunned for ${duration(rounds)}.`,
  unconscious: (who, _, rounds) => `${who} is unconscious for ${duration(rounds)}.`,
  senseless: (who) => `${who} is dying, and will not wake until healed.`,
  crawling: (who) => `${who} is dying, but can crawl and talk.`,
  poisoned: (who) => `${who} is poisoned. It starts to work next round.`,
  paralysed: (who) => `The venom leaves ${who} Incapacitated for half an hour.`,
  steady: (who) => `${who} is no worse shaken.`,
  stress: (who, _, level) => `${who}: ${stressTrack.levels[level]?.name}.`,
  closes: (who, other, metres) => `${who} runs ${metres} m towards ${other}.`,
  runs: (who, _, metres) => `${who} runs ${metres} m away.`,
  spotted: (who) => `${who} is spotted.`,
  treated: (who, other, level) => `${other} treats ${who}, who is now ${woundName(level)}.`,
  worked: (who, _, actions) => `${who} has spent ${counted(actions, 'action')} on the task.`,
  helps: (who, other, dice) =>
    dice < 0
      ? `${who} gets in ${other}’s way: −1D.`
      : dice > 0
        ? `${who} lends ${other} ${dice}D.`
        : `${who} is no help.`,
  succeeds: (who, _, margin) => `${who} succeeds by ${margin}.`,
  fails: (who, _, margin) => `${who} fails by ${margin}.`,
  overboard: (who) => `${who} is in the water.`,
  climbed: (who) => `${who} is out of the water.`,
  dried: (who) => `${who} has it working again.`,
  hitVehicle: (who, other) => `${other} hits ${who}’s vehicle.`,
  glanced: (who) => `${who}’s vehicle is no worse for it.`,
  holed: (who, _, hull) => `${who}’s vehicle: ${hullName(hull)}.`,
  wrecked: (who) => `${who}’s vehicle is wrecked.`,
  marched: (_who, _other, km) => `An hour at full pace: ${km} km so far.`,
  trudged: (_who, _other, km) => `An hour at half pace: ${km} km so far.`,
} satisfies Wordings<string>;

export type ReportKind = keyof typeof wordings;
