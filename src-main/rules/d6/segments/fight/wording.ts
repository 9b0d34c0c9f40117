import type { Wordings } from '../../skirmish.ts';
import { woundTrack } from '../sheet.ts';

export function woundName(wound: number): string {
  return woundTrack.levels[wound]?.name ?? 'Dead';
}

const SYSTEM_HITS = [
  'the engine is hit, for −1D Speed',
  'the actuators are hit, leaving Maneuver 0D',
  'the sensors are hit: 0D and 1 km, unless a backup takes over',
  'the comm array is hit: 0D and 5 km, unless a backup takes over',
  'there is no weapon left to lose',
  'there is no system left to lose',
];

export const wordings = {
  'new-area': () => 'The fight spills into the next area.',
  segment: (_who, _other, number) => `Segment ${number}.`,
  empty: (who) => `${who} has nothing left to fire, and loses the action.`,
  'too-late': (who, other) => `${who} is too late: ${other} is down or out of reach.`,
  miss: (who, other, score) => `${who} misses ${other} with ${score}.`,
  'on-target': (who, other, score) => `${who} is on target against ${other} with ${score}.`,
  evaded: (who) => `${who} avoids it.`,
  lands: (who, _, metres) => `It lands ${metres} m from ${who}.`,
  glances: (who) => `It does nothing to ${who}.`,
  stunned: (who) => `${who} is knocked down, and stunned for the round.`,
  wound: (who, _, level) => `${who} is ${woundName(level).toLowerCase()}.`,
  dented: (who, _, dents) => `${who} takes light damage, loses the round’s actions and is now at −${dents}D.`,
  system: (who, _, face) => `${who}: ${SYSTEM_HITS[face - 1]}.`,
  wrecked: (who) => `${who} is wrecked, and the damage is rolled again against the pilot.`,
  closes: (who, other, metres) => `${who} moves ${metres} m towards ${other}.`,
  outrun: (who, other) => `${who} cannot gain on ${other}.`,
  runs: (who, _, metres) => `${who} falls back ${metres} m.`,
  failed: (who) => `${who} gets nothing.`,
  jammed: (who, other) => `${who} jams ${other}.`,
  scanned: (who) => `${who} sweeps the area.`,
  unseen: (who, other) => `${who} stays hidden from ${other}.`,
  found: (who, other) => `${who} finds ${other}.`,
  signalled: (who) => `${who} gets the signal through.`,
  designated: (who, other) => `${who} marks ${other} for support fire.`,
} satisfies Wordings<string>;

export type ReportKind = keyof typeof wordings;
