import type { Grant } from '#shared/awards.ts';
import { formatAmount } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import type { Mission, Outcome } from '#shared/missions.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { awardEveryone, awardRulesOf, changeAward, sessionToAward } from '../awards/awards.ts';
import { awards, paidOf } from '../awards/shares.ts';
import { characters } from '../characters/characters.ts';
import { currencyOf } from '../ruleset.ts';
import { sessions } from '../sessions/sessions.ts';
import { endingOf, type EndingRecord } from './endings.ts';
import { missions } from './missions.ts';

/** What the game awards for each outcome, by today's rules. */
export function stakesOf(file: CampaignFile): EndingRecord['stakes'] {
  const given = (outcome: Outcome): Grant[] => awardRulesOf(file).forMission?.(outcome) ?? [];
  return { won: given('won'), drawn: given('drawn'), lost: given('lost') };
}

/** Changes an ended mission's outcome, and the game's awards with it. Returns a sentence on what is kept. */
export function correctOutcome(file: CampaignFile, mission: Mission, outcome: Outcome): string[] {
  const { id, name, outcome: was } = mission;
  if (was === null) throw new Refusal(`${name} has not ended yet.`);
  if (was === outcome) throw new Refusal(`${name} is ${outcome} already.`);
  const ending = endingOf(file, id);
  const stakes = ending?.stakes ?? stakesOf(file);
  const given = awards.where(file, 'missionId = ? ORDER BY id', id);
  const [last] = sessions.where(file, `missionId = ? AND state <> 'planned' ORDER BY number DESC`, id);
  const session = sessions.find(file, ending?.sessionId ?? given[0]?.sessionId ?? null) ?? last;
  const correction = `${name} was ${outcome}, not ${was}`;
  for (const grant of new Map(
    [...stakes[was], ...stakes[outcome]].map((each) => [each.reason, each]),
  ).values()) {
    const isIt = ({ reason, currency }: Grant): boolean =>
      reason === grant.reason && currency === grant.currency;
    const due = (result: Outcome): number => sumOf(stakes[result].filter(isIt), ({ amount }) => amount);
    const more = due(outcome) - due(was);
    const award = given.find(isIt);
    if (award && more !== 0) changeAward(file, award, Math.max(0, award.amount + more), correction);
    else if (more > 0) {
      const absence = ending?.absence ?? given[0]?.absence;
      awardEveryone(file, session ?? sessionToAward(file, undefined), [grant], id, absence);
    }
  }
  missions.update(file, id, { outcome, report: [...mission.report, `Corrected since: ${correction}.`] });
  return awardRulesOf(file).improvement
    ? ['The improvement rolls are kept as they fell. Amend them on the session’s Retcon tab.']
    : [];
}

/** Who has what of each of a mission's awards today, a line each. */
export function awardedFor(file: CampaignFile, missionId: Id): string[] {
  return awards.where(file, 'missionId = ? ORDER BY id', missionId).flatMap((award) => {
    const holders = characters.among(
      file,
      award.shares.map(({ characterId }) => characterId).sort((a, b) => a - b),
    );
    const parts = [...Map.groupBy(holders, ({ id }) => paidOf(file, award, id).standing)]
      .filter(([amount]) => amount !== 0)
      .map(
        ([amount, who]) =>
          `${formatAmount(currencyOf(file, award.currency), amount)} to ${listed(who.map(({ name }) => name))}`,
      );
    return parts.length > 0 ? [`${award.reason}: ${parts.join('; ')}.`] : [];
  });
}
