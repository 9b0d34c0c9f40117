import { z } from 'zod';
import { absenceRuleSchema, bonusSchema, grantSchema } from '#shared/awards.ts';
import { id, key, override } from '#shared/fields.ts';
import { holderId, PARTY } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { holderOf } from '../characters/characters.ts';
import { command, done, query } from '../endpoint.ts';
import { currencyOf } from '../ruleset.ts';
import { rosterOf } from '../sessions/roster.ts';
import { sessions } from '../sessions/sessions.ts';
import { absenceRule, awardBonus, awardEveryone, awardRulesOf, sessionToAward } from './awards.ts';
import { awardedIn, givenIn } from './given.ts';
import { lifetimeTotals } from './lifetime.ts';
import { awards, paidOf, settleShare, sharesOf } from './shares.ts';
import { payrollOf, payWages } from './wages.ts';

const awardInput = z.strictObject({
  sessionId: id.optional(),
  everyone: z.array(grantSchema).max(50).default([]),
  bonuses: z.array(bonusSchema).max(500).default([]),
});

function give(file: CampaignFile, { sessionId, everyone, bonuses }: z.infer<typeof awardInput>): void {
  const session = sessionToAward(file, sessionId);
  awardEveryone(file, session, everyone);
  for (const bonus of bonuses) awardBonus(file, session, bonus);
}

export const awardHandlers = {
  'awards/get': query({
    summary: 'Gives what a session has awarded so far, and the game’s advice.',
    input: z.strictObject({ sessionId: id }),
    run(file, { sessionId }) {
      const { guide, inferred, usual = null, reasons, forMission, improvement } = awardRulesOf(file);
      return {
        advice: { guide, inferred, usual, reasons, atMissionEnd: !!(forMission ?? improvement) },
        absence: absenceRule.get(file),
        roster: rosterOf(file, sessions.get(file, sessionId)),
        totals: awardedIn(file, sessionId),
        payroll: payrollOf(file),
        ...givenIn(file, sessionId),
      };
    },
  }),

  'awards/preview': query({
    summary: 'Gives what each character would have had from a session, were these awards added.',
    input: awardInput,
    run: (file, input) =>
      file.rehearse(() => {
        give(file, input);
        return awardedIn(file, sessionToAward(file, input.sessionId).id);
      }),
  }),

  'awards/give': command({
    summary: 'Awards everyone who attended a session, however long ago, with bonuses for some.',
    input: awardInput,
    run(file, input) {
      const session = sessionToAward(file, input.sessionId);
      if (input.everyone.length + input.bonuses.length === 0) throw new Refusal('There is nothing to award.');
      if (input.everyone.length > 0 && session.attendance.length === 0)
        throw new Refusal(`Nobody attended session ${session.number}. Mark who was there first.`);
      give(file, input);
      return done(`Give awards for session ${session.number}`);
    },
  }),

  'awards/settle': command({
    summary:
      'Brings a character’s share of an award to what they are due, where the check finds that it is not.',
    input: z.strictObject({ awardId: id, characterId: id }),
    showsFirst: true,
    run(file, { awardId, characterId }) {
      const award = awards.get(file, awardId);
      const { name } = holderOf(file, characterId);
      const share = sharesOf(file, award.sessionId).find(
        (each) => each.awardId === awardId && each.characterId === characterId,
      );
      if (!share) throw new Refusal(`${name} is not one of the party.`);
      settleShare(file, share, 'Put right after the check', paidOf(file, award, characterId).standing);
      return done(`Settle ${name}’s share of “${award.reason}”`);
    },
  }),

  'awards/setAbsenceRule': command({
    summary: 'Sets what absentees get of later awards: nothing, half or full.',
    input: z.strictObject({ rule: absenceRuleSchema }),
    run(file, { rule }) {
      absenceRule.set(file, rule);
      return done(`Absentees get ${{ nothing: 'nothing', half: 'half', full: 'a full share' }[rule]}`);
    },
  }),

  'awards/lifetime': query({
    summary: 'Gives each player character’s lifetime awards in one currency, session by session.',
    input: z.strictObject({ currency: key }),
    run: (file, { currency }) => ({
      ...lifetimeTotals(file, currencyOf(file, currency).id),
      currency,
      absence: absenceRule.get(file),
    }),
  }),

  'awards/payWages': command({
    summary: 'Pays the crew, in a game with wages, from the party purse or a character’s pocket.',
    input: z.strictObject({
      payerId: holderId.default(PARTY),
      periods: z.int().min(1).max(520).default(1),
      sessionId: id.optional(),
      override,
    }),
    run: (file, input) => done(payWages(file, input)),
  }),
};
