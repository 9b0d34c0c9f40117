import type { Encounter } from '#shared/encounters.ts';
import type { Id } from '#shared/fields.ts';
import { counted } from '#shared/wording.ts';
import type { SupportUse } from '#main/rules/encounter/fight-rules.ts';
import { nth, type Fight } from '#main/rules/encounter/fight.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { recordCall } from '../support/calls.ts';
import { heldByFights } from '../support/in-fights.ts';
import { requestLines } from '../support/listing.ts';
import { fightRulesOf, missionIdOfEncounter } from './encounters.ts';
import { readOrigin } from './origin.ts';

/** Tells a fight what has been granted to its mission or, if it has none, outside any. */
export function withSupport(file: CampaignFile, fight: Fight, encounter: Encounter): Fight {
  const { support } = fightRulesOf(file);
  if (!support) return fight;
  const mission = missionIdOfEncounter(file, encounter);
  const heldElsewhere = heldByFights(file, encounter.id);
  const granted = requestLines(file, { missionId: mission ?? undefined, state: 'granted' })
    .filter((line) => line.missionId === mission)
    .flatMap(({ id, supportId, what, usesLeft, stores }) =>
      supportId === null || heldElsewhere.has(id)
        ? []
        : [
            {
              requestId: id,
              supportId,
              name: what,
              usesLeft,
              stores: Object.fromEntries(stores.map((store) => [store.id, store.left])),
            },
          ],
    );
  support.provide(fight, granted.reverse());
  return fight;
}

interface When {
  fightId: Id;
  sessionId: Id | null;
}

/** A request can have gone while the fight’s encounter was deleted, and then takes no call. */
function recordUse(file: CampaignFile, fight: Fight, use: SupportUse, when: When): string[] {
  const request = requestLines(file, { state: 'granted' }).find(({ id }) => id === use.requestId);
  if (!request) return [];
  const caller = characters.live(file, readOrigin(nth(fight.figures, use.who).origin).characterId);
  const spent = request.stores.map(({ id, left }): [string, number] => [
    id,
    Math.min(left, use.spent[id] ?? 0),
  ]);
  recordCall(file, {
    id: request.id,
    characterId: caller?.id ?? null,
    turn: use.turn,
    variant: use.variant || undefined,
    target: use.target,
    spent: Object.fromEntries(spent.filter(([, count]) => count > 0)),
    ...when,
  });
  return [request.what];
}

/** Enters a fight's calls against their requests. Returns what was called, and how often. */
export function markSupport(file: CampaignFile, fight: Fight, when: When): string[] {
  const used = fightRulesOf(file).support?.used(fight) ?? [];
  const called = used.flatMap((use) => recordUse(file, fight, use, when));
  return [...Map.groupBy(called, (name) => name)].map(
    ([name, { length }]) => `${name} called ${counted(length, 'time')}`,
  );
}
