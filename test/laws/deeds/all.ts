import { choicesFrom, NOTHING_TO_DO } from '../choices.ts';
import { characterDeeds } from './characters.ts';
import { equipmentDeeds } from './equipment.ts';
import { fightDeeds } from './fights.ts';
import { ledgerDeeds } from './ledger.ts';
import { missionDeeds } from './missions.ts';
import { paperDeeds } from './paper.ts';
import { purchaseDeeds } from './purchases.ts';
import { sessionDeeds } from './sessions.ts';
import { supportDeeds } from './support.ts';
import { vehicleDeeds } from './vehicles.ts';
import { wrapUpDeeds } from './wrap-up.ts';

/** Each deed's name lists the commands that it plays. */
export const GROUPS = [
  sessionDeeds,
  characterDeeds,
  ledgerDeeds,
  missionDeeds,
  { ...purchaseDeeds, ...equipmentDeeds },
  supportDeeds,
  vehicleDeeds,
  { ...wrapUpDeeds, ...fightDeeds, ...paperDeeds },
];

export const DEEDS = Object.assign({}, ...GROUPS);

export const commandsOf = (name) => name.match(/\w+\/\w+/g) ?? [];

/** Plays one step, and says whether there was anything to do. */
export async function playStep(gm, play, seed) {
  try {
    await play(gm, choicesFrom(seed));
    gm.tally.steps++;
    return true;
  } catch (error) {
    if (error === NOTHING_TO_DO) return false;
    throw error;
  }
}
