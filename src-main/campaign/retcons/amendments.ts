import { formatAmount } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Amendment } from '#shared/retcons.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Table } from '#main/store/table.ts';
import { buyAdvance, strikeAdvance } from '../advancement/advances.ts';
import { changeAward } from '../awards/awards.ts';
import { awards } from '../awards/shares.ts';
import { advances, characters, holderName } from '../characters/characters.ts';
import { conditionChanges, setCondition } from '../characters/conditions.ts';
import { itemLabel } from '../equipment/possessions.ts';
import { buy, refundPurchase } from '../equipment/trade.ts';
import { ledgerHandlers } from '../ledger/handlers.ts';
import { ledger } from '../ledger/ledger.ts';
import { asPlayedIn } from '../missions/late.ts';
import { currencyOf } from '../ruleset.ts';
import { setPresence } from '../sessions/attendance.ts';
import { addLogLine } from '../sessions/log.ts';
import { COUNTS_IN, logLines } from '../sessions/sessions.ts';
import { damageChanges } from '../vehicles/damage.ts';
import { addDamage, strikeDamage } from './damage.ts';
import { laterAdvances, laterCondition, laterPlay, levelName } from './dependents.ts';
import { revive } from './revival.ts';

/** One line on what was amended, and then a sentence on each thing that depends on it. */
type Amended = [summary: string, ...notes: string[]];

function amendLog(
  file: CampaignFile,
  session: Session,
  line: { id: Id; text: string } | null,
  text: string,
): Amended {
  if (!line) {
    if (!text) throw new Refusal('Type the line to add.');
    return [`Logged “${addLogLine(file, session.id, text).text}”`];
  }
  if (text === line.text) throw new Refusal('The line already says that.');
  logLines.update(file, line.id, text ? { text } : { deleted: true });
  return [text ? `“${line.text}” became “${text}”` : `Struck out “${line.text}”`];
}

/** Makes one amendment to a session. The GM's reason for it also overrides any rule that it breaks. */
export function amendSession(
  file: CampaignFile,
  session: Session,
  change: Amendment,
  reason: string,
): Amended {
  const sessionId = session.id;
  const nameOf = (holderId: Id): string => holderName(file, holderId);
  function own<Row extends { id: Id; sessionId: Id | null }>(rows: Table<Row>, id: Id): Row {
    const row = rows.get(file, id);
    if (rows.where(file, `id = ? AND ${COUNTS_IN}`, id, sessionId).length === 0)
      throw new Refusal(`That ${rows.noun} is not part of session ${session.number}.`);
    return row;
  }

  switch (change.kind) {
    case 'attendance': {
      const was = `${nameOf(change.characterId)} was ${change.present ? 'present' : 'absent'}`;
      if (session.attendance.includes(change.characterId) === change.present)
        throw new Refusal(`${was} already.`);
      setPresence(file, session, change);
      return [was];
    }
    case 'log':
      return amendLog(
        file,
        session,
        change.lineId === null ? null : own(logLines, change.lineId),
        change.text,
      );
    case 'award': {
      const award = own(awards, change.awardId);
      const text = (amount: number): string => formatAmount(currencyOf(file, award.currency), amount);
      if (award.amount === change.amount) throw new Refusal(`That award is ${text(award.amount)} already.`);
      changeAward(file, award, change.amount, reason);
      return [`“${award.reason}” was ${text(change.amount)}, not ${text(award.amount)}`];
    }
    case 'amount': {
      const { id } = own(ledger, change.ledgerId);
      return [ledgerHandlers['ledger/correct'].run(file, { id, amount: change.amount, reason }).label];
    }
    case 'strikeAdvance': {
      const advance = own(advances, change.advanceId);
      strikeAdvance(file, advance, reason);
      return [
        `${nameOf(advance.characterId)} never gained ${advance.label}`,
        ...laterAdvances(file, advance, session),
      ];
    }
    case 'strikePurchase': {
      const ledgerId = own(ledger, change.ledgerId).id;
      const returned = refundPurchase(file, { ledgerId, reason, override: reason });
      return [`${nameOf(returned.holderId)} never bought ${itemLabel(file, returned)}`];
    }
    case 'strikeCondition': {
      const struck = own(conditionChanges, change.changeId);
      conditionChanges.update(file, struck.id, { deleted: true });
      return [
        `${nameOf(struck.characterId)} was never ${levelName(file, struck)}`,
        ...laterCondition(file, struck, session),
        ...revive(file, session, struck, { reason, handBack: change.handBack }),
      ];
    }
    case 'strikeDamage':
      return strikeDamage(file, own(damageChanges, change.changeId));
    case 'addDamage':
      return addDamage(file, change, sessionId);
    case 'addAdvance': {
      const character = characters.get(file, change.characterId);
      const advance = buyAdvance(file, character, change.target, { sessionId, override: reason });
      return [`${character.name} bought ${advance.label}`, ...laterAdvances(file, advance, session)];
    }
    case 'addPurchase':
      buy(file, { holderId: change.holderId, lines: [change], sessionId, override: reason });
      return [`${nameOf(change.holderId)} bought ${itemLabel(file, change)}`];
    case 'addCondition': {
      const { characterId, track, level } = change;
      const { name } = characters.get(file, characterId);
      const became = asPlayedIn(file, session, () =>
        setCondition(file, { characterId, track, level, reason, sessionId }),
      );
      return [
        `${name} was ${became}`,
        ...laterCondition(file, change, session),
        ...laterPlay(file, change, session),
        ...revive(file, session, change, { reason, handBack: false }),
      ];
    }
  }
}
