import { MONEY } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters, holderOf } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { personOf } from '../characters/person.ts';
import { balanceOf, post, shortfall } from '../ledger/ledger.ts';
import { enforce } from '../overrides/overrides.ts';
import { awardRulesOf } from './awards.ts';

interface Payroll {
  period: string;
  crew: { id: Id; name: string; wage: number }[];
  /** Who is offered as payer: the party, unless only someone who draws no wage can meet a period's pay. */
  payerId: Id;
}

/** Who draws a wage: player characters and their crew, while in play. Null in a game without wages. */
export function payrollOf(file: CampaignFile): Payroll | null {
  const { wages } = awardRulesOf(file);
  if (!wages) return null;
  const hired = `NOT draft AND (kind = 'pc' OR leaderId IN (SELECT id FROM characters WHERE kind = 'pc')) ORDER BY id`;
  const crew = characters
    .where(file, hired)
    .filter(({ id }) => statusOf(file, id) === 'active')
    .map((member) => ({ id: member.id, name: member.name, wage: wages.of(personOf(file, member)) }));
  const total = sumOf(crew, ({ wage }) => wage);
  const purses = [PARTY, ...crew.filter(({ wage }) => wage === 0).map(({ id }) => id)];
  return {
    period: wages.period,
    crew: crew.filter(({ wage }) => wage > 0),
    payerId: purses.find((id) => balanceOf(file, id, MONEY) >= total) ?? PARTY,
  };
}

/** Pays everyone on the payroll out of one purse. Returns what the payment was for: "Pay for 2 weeks". */
export function payWages(
  file: CampaignFile,
  order: { payerId: Id; periods: number; sessionId?: Id | undefined; override?: string | undefined },
): string {
  const { payerId, periods, sessionId } = order;
  const payroll = payrollOf(file);
  const crew = payroll?.crew.filter(({ id }) => id !== payerId) ?? [];
  if (!payroll || crew.length === 0) throw new Refusal('Nobody in the party draws a wage.');
  const total = sumOf(crew, ({ wage }) => wage * periods);
  enforce(file, payerId, [shortfall(file, holderOf(file, payerId), MONEY, total)], order.override);
  const reason = `Pay for ${counted(periods, payroll.period)}`;
  const row = { currency: MONEY, reason, ...(sessionId && { sessionId }) };
  post(file, { ...row, holderId: payerId, amount: -total, kind: 'spend' });
  for (const { id, wage } of crew)
    post(file, { ...row, holderId: id, amount: wage * periods, kind: 'award' });
  return reason;
}
