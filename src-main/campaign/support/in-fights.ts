import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { SupportRequest } from '#shared/support.ts';
import type { SupportUse } from '#main/rules/encounter/fight-rules.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { readOrigin } from '../encounters/origin.ts';
import { unpack } from '../encounters/packing.ts';
import { rulesOf } from '../ruleset.ts';

const UNDER_WAY = `
  SELECT fights.id, name,
    (SELECT state FROM fight_steps WHERE fightId = fights.id AND NOT deleted ORDER BY id DESC LIMIT 1) AS state
  FROM fights JOIN encounters ON encounters.id = encounterId
  WHERE result IS NULL AND NOT fights.deleted AND NOT encounters.deleted AND encounterId IS NOT ?`;

interface UnderWay {
  id: Id;
  /** Its encounter's. */
  name: string;
  /** The character that each figure is, if any. */
  cast: (Id | null)[];
  calls: SupportUse[];
}

/** None, in a game whose fights call no support. */
function fightsUnderWay(file: CampaignFile, exceptEncounterId: Id | null = null): UnderWay[] {
  const { fight: rules, game } = rulesOf(file);
  const support = rules?.support;
  if (!support) return [];
  return file
    .all<{ id: Id; name: string; state: string }>(UNDER_WAY, exceptEncounterId)
    .map(({ id, name, state }) => {
      const fight = unpack(state, game.id);
      const cast = fight.figures.map(({ origin }) => readOrigin(origin).characterId);
      return { id, name, cast, calls: support.used(fight) };
    });
}

/** The fight that a character is in, and the rounds in which they have called for support from its tracker. */
export function fightOf(file: CampaignFile, characterId: Id | null): { id: Id; rounds: number[] } | null {
  const fight = characterId && fightsUnderWay(file).find(({ cast }) => cast.includes(characterId));
  if (!fight) return null;
  const own = fight.calls.filter(({ who }) => fight.cast[who] === characterId);
  return { id: fight.id, rounds: own.map(({ turn }) => turn) };
}

/**
 * A fight enters its calls only when it is finished, so until then it holds every request that it has called on.
 * Gives the name of the encounter that holds each, leaving out one encounter's.
 */
export function heldByFights(file: CampaignFile, exceptEncounterId: Id | null = null): Map<Id, string> {
  return new Map(
    fightsUnderWay(file, exceptEncounterId).flatMap(({ name, calls }) =>
      calls.map(({ requestId }) => [requestId, name] as const),
    ),
  );
}

export function refuseIfHeld(file: CampaignFile, { id, what }: SupportRequest): void {
  const encounter = heldByFights(file).get(id);
  if (encounter !== undefined)
    throw new Refusal(`${what} has been called in ${encounter}. Finish or abandon that fight first.`);
}
