import { counted } from '#shared/wording.ts';
import type { Wordings } from '../../../d6/skirmish.ts';

export const wordings = {
  revealed: (who) => `${who} is revealed.`,
  detected: (who, other) => `${other} detects ${who}.`,
  designated: (who, other, dice) => `${other} designates ${who}, for ${counted(dice, 'die', 'dice')}.`,
  landed: (who, _, troops) => `${who} lands ${counted(troops, 'soldier')}.`,
  pinned: (who) => `${who} is pinned down.`,
  returnsFire: (who, other) => `${who} fires on ${other}’s run.`,
  caught: (who, _, attacks) => `${who} is caught in the kill zone, for ${counted(attacks, 'attack')}.`,
  missed: (who) => `It misses ${who}.`,
  hit: (who, _, margin) => `It hits ${who}, by ${margin}.`,
  onTarget: (who, _, margin) => `It will hit ${who} by ${margin}, if it gets through.`,
  intercepted: (who, _, missiles) => `${who} shoots down ${counted(missiles, 'missile')}.`,
  interceptedAll: (who, _, missiles) =>
    `${who} shoots down ${counted(missiles, 'missile')}, and none is left.`,
  unharmed: (who) => `${who} is unharmed.`,
  damaged: (who, _, lost) => `${who} loses ${counted(lost, 'hit point')}.`,
  shotDown: (who) => `${who} is shot down.`,
  wrecked: (who) => `${who} is destroyed.`,
  survives: (who) => `${who} lives.`,
  steady: (who) => `${who} keeps a cool head.`,
  shaken: (who) => `${who} is shaken.`,
  repaired: (who, _, mended) => `${who} repairs ${counted(mended, 'hit point')}.`,
  called: (_who, _other, round) => `The support is on its way, for round ${round}.`,
  unheard: (who) => `${who} cannot raise the battery. No strike is spent.`,
  undesignated: () => 'Nobody can see the square to designate it, so the rounds find nothing.',
  blinded: (who) => `${who} loses its radar.`,
  uavDown: (who) => `${who} shoots the UAV down.`,
  blackedOut: (who) => `${who} has no Combat Electronics until the end of the next round.`,
  burntOut: (who) => `${who} has no Combat Electronics any more.`,
} satisfies Wordings<string>;

export type ReportKind = keyof typeof wordings;
