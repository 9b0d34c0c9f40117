import type { EncounterGroup } from '#shared/content/encounters.ts';
import { Refusal } from '#shared/refusal.ts';
import { nth, type Fight } from '#main/rules/encounter/fight.ts';
import type { Contingent } from '#main/rules/encounter/start.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { sessionIdOr } from '../sessions/sessions.ts';
import { markSheets } from './aftermath.ts';
import { readOrigin } from './origin.ts';
import { contingentsOf } from './recruiting.ts';

/** A group to add to a fight. Whoever was in it before comes back as their sheet would stand if it ended now. */
export function reinforcementsOf(file: CampaignFile, fight: Fight, group: EncounterGroup): Contingent {
  const contingent = file.rehearse(() => {
    markSheets(file, fight, { reason: 'The fight so far', sessionId: sessionIdOr(file, undefined) });
    return nth(contingentsOf(file, [group], fight.figures), 0);
  });
  if (contingent.members.length === 0) throw new Refusal('They are in this fight already, or out of play.');
  return contingent;
}

/** A figure is past changing once its character or its vehicle has come back as another. */
export function refuseIfRejoined({ figures }: Fight, who: number): void {
  const figure = figures[who];
  if (figure?.status !== 'removed') return;
  const own = Object.values(readOrigin(figure.origin)).filter((id) => id !== null);
  const later = figures
    .slice(who + 1)
    .findLast(({ origin }) =>
      Object.values(readOrigin(origin)).some((id) => id !== null && own.includes(id)),
    );
  if (later) throw new Refusal(`${later.name} has rejoined the fight. Change that figure instead.`);
}
