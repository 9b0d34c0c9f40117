import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { SupportRequest } from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { unpack } from '../encounters/packing.ts';
import { rulesOf } from '../ruleset.ts';

const UNDER_WAY = `
  SELECT name, (SELECT state FROM fight_steps WHERE fightId = fights.id AND NOT deleted ORDER BY id DESC LIMIT 1) AS state
  FROM fights JOIN encounters ON encounters.id = encounterId
  WHERE result IS NULL AND NOT fights.deleted AND NOT encounters.deleted AND encounterId IS NOT ?`;

/**
 * A fight enters its calls only when it is finished, so until then it holds every request that it has called on.
 * Gives the name of the encounter that holds each, leaving out one encounter's.
 */
export function heldByFights(file: CampaignFile, exceptEncounterId: Id | null = null): Map<Id, string> {
  const { fight, game } = rulesOf(file);
  const support = fight?.support;
  if (!support) return new Map();
  return new Map(
    file
      .all<{ name: string; state: string }>(UNDER_WAY, exceptEncounterId)
      .flatMap(({ name, state }) =>
        support.used(unpack(state, game.id)).map(({ requestId }) => [requestId, name] as const),
      ),
  );
}

export function refuseIfHeld(file: CampaignFile, { id, what }: SupportRequest): void {
  const encounter = heldByFights(file).get(id);
  if (encounter !== undefined)
    throw new Refusal(`${what} has been called in ${encounter}. Finish or abandon that fight first.`);
}
