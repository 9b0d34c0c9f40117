import { DEBT, MONEY } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import type { LedgerRow } from '#shared/ledger.ts';
import { sumOf } from '#shared/numbers.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { awardsByRow } from '../awards/shares.ts';
import { holderName } from '../characters/characters.ts';
import { itemEvents } from '../equipment/events.ts';
import { stackBehind } from '../equipment/stack-past.ts';
import { ledger, otherSideOfLoan, post } from '../ledger/ledger.ts';
import { sessions } from '../sessions/sessions.ts';
import {
  GEAR,
  isLastSession,
  notePassed,
  passingAll,
  type Estate,
  type Replacement,
  replacements,
} from './replacements.ts';

/** Moves an amount from a character to their successor. Returns the ledger rows. */
export function passAmount(
  file: CampaignFile,
  { characterId, successorId, sessionId }: { characterId: Id; successorId: Id; sessionId?: Id | null },
  currency: string,
  amount: number,
): Id[] {
  if (amount === 0) return [];
  return [
    { holderId: characterId, amount: -amount, reason: `Passed to ${holderName(file, successorId)}` },
    { holderId: successorId, amount, reason: `Taken over from ${holderName(file, characterId)}` },
  ].map((side) => post(file, { ...side, currency, kind: 'transfer', sessionId }).id);
}

/** How much of what a character had by their replacement has not been passed on. */
function leftBehind(file: CampaignFile, replacement: Replacement, currency: string): number {
  const numberOf = (sessionId: Id | null): number => sessions.find(file, sessionId)?.number ?? 0;
  const passedBy = new Map(
    replacements
      .where(file, '1')
      .flatMap(({ id, passed }) => passed.rowIds.map((rowId) => [rowId, id] as const)),
  );
  const awardOf = file.remember(awardsByRow);
  function cameFirst(row: LedgerRow): boolean {
    const estateId = passedBy.get(row.id);
    if (estateId) return estateId <= replacement.id;
    if (row.kind === 'opening' || (awardOf.get(row.id) ?? row.id) < replacement.id) return true;
    if (numberOf(row.sessionId) < numberOf(replacement.sessionId)) return true;
    const isMovedByHand = row.kind === 'transfer' && !otherSideOfLoan(file, row);
    return !isMovedByHand && isLastSession(file, replacement, row.sessionId);
  }
  const rows = ledger.where(file, 'holderId = ? AND currency = ?', replacement.characterId, currency);
  const earlier = new Set(rows.filter((row) => row.citesId === null && cameFirst(row)).map(({ id }) => id));
  return sumOf(rows, ({ id, citesId, amount }) => (earlier.has(citesId ?? id) ? amount : 0));
}

function followBalance(file: CampaignFile, replacement: Replacement, currency: string): boolean {
  const amount = leftBehind(file, replacement, currency);
  if (amount === 0) return false;
  const added = passAmount(file, replacement, currency, amount);
  notePassed(file, replacement.id, ({ balances, rowIds }) => ({
    balances: { ...balances, [currency]: (balances[currency] ?? 0) + amount },
    rowIds: [...rowIds, ...added],
  }));
  return true;
}

/** The items that were passed on, if they are not those on record. They moved as their stacks were played again. */
function movedGear(file: CampaignFile, { id, characterId, passed }: Replacement): Estate['items'] | null {
  const items = itemEvents
    .where(file, `holderId = ? AND kind = 'gave'`, characterId)
    .filter((gift) => gift.causeId === id || passed.rowIds.includes(gift.id))
    .map((gift) => ({
      itemId: gift.itemId,
      quantity: gift.quantity,
      source: stackBehind(file, gift).source,
    }));
  const textOf = (list: Estate['items']): string =>
    list
      .map(({ itemId, quantity }) => `${quantity} ${itemId}`)
      .sort()
      .join();
  return textOf(items) === textOf(passed.items) ? null : items;
}

function followGear(file: CampaignFile, replacement: Replacement): boolean {
  const items = movedGear(file, replacement);
  if (items) notePassed(file, replacement.id, () => ({ items }));
  return items !== null;
}

function allIsPassedOn(file: CampaignFile): boolean {
  return (
    passingAll(file, GEAR).every((each) => !movedGear(file, each)) &&
    [MONEY, DEBT].every((currency) =>
      passingAll(file, currency).every((each) => leftBehind(file, each, currency) === 0),
    )
  );
}

/** Brings what each successor took over into line with what there was to take. Returns a sentence on each that moved. */
export function followEstates(file: CampaignFile): string[] {
  if (file.remember(allIsPassedOn)) return [];
  const moved = [
    ...passingAll(file, GEAR).filter((each) => followGear(file, each)),
    ...[MONEY, DEBT].flatMap((currency) =>
      passingAll(file, currency).filter((each) => followBalance(file, each, currency)),
    ),
  ];
  const sentences = moved.map(
    ({ characterId, successorId }) =>
      `This changes what ${holderName(file, successorId)} took over from ${holderName(file, characterId)}.`,
  );
  return [...new Set(sentences)];
}
