import type { Encounter } from '#shared/encounters.ts';
import type { FightView } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import { viewFight } from '#main/rules/encounter/view.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { fightRulesOf } from './encounters.ts';
import { openFight, whyPointless } from './opening.ts';
import { contingentsOf } from './recruiting.ts';
import { sourceName } from './summary.ts';

export interface Outlook {
  /** For each group, what to call it and who would come if it started now. */
  groups: { name: string; members: string[] }[];
  /** The fight as it would start, or else why it cannot. */
  opening: FightView | null;
  problem: string | null;
}

export function outlookOf(file: CampaignFile, encounter: Encounter): Outlook {
  const contingents = contingentsOf(file, encounter.setup.groups);
  const groups = encounter.setup.groups.map(({ who }, at) => ({
    name: sourceName(file, who),
    members: contingents[at]?.members.map(({ name }) => name) ?? [],
  }));
  try {
    const fight = openFight(file, encounter);
    const problem = whyPointless(fight);
    return { groups, opening: viewFight(fightRulesOf(file), fight), problem };
  } catch (error) {
    if (error instanceof Refusal) return { groups, opening: null, problem: error.message };
    throw error;
  }
}
