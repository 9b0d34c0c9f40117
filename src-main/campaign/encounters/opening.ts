import type { Encounter } from '#shared/encounters.ts';
import type { Fight } from '#main/rules/encounter/fight.ts';
import { startFight, type Contingent } from '#main/rules/encounter/start.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { fightRulesOf } from './encounters.ts';
import { contingentsOf } from './recruiting.ts';
import { withSupport } from './support.ts';

/** An encounter at its first question, with everyone as they stand now. It changes nothing. */
export function openFight(
  file: CampaignFile,
  encounter: Encounter,
  /** Changes a group before it enters, for a what-if. */
  adjust: (contingent: Contingent, index: number) => Contingent = (contingent) => contingent,
): Fight {
  const { groups, ...plan } = structuredClone(encounter.setup);
  const fight = startFight(fightRulesOf(file), plan, contingentsOf(file, groups).map(adjust));
  return withSupport(file, fight, encounter);
}

/** Null unless the fight is over before anyone has acted. */
export function whyPointless({ outcome }: Fight): string | null {
  return outcome && 'There is nobody to fight yet. Two sides need someone who can.';
}
