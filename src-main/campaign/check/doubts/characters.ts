import { ratingValue, withAdvance } from '#main/rules/ratings.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Character } from '#shared/characters.ts';
import { formatAmount } from '#shared/currency.ts';
import { copyName, type Id } from '#shared/fields.ts';
import { unlessRefused } from '#shared/refusal.ts';
import { advances, characters } from '../../characters/characters.ts';
import { advancesOf } from '../../characters/person.ts';
import { objectionsOnTop } from '../../characters/rebuilding.ts';
import { itemLabel, possessions } from '../../equipment/possessions.ts';
import { balanceOf, ledger } from '../../ledger/ledger.ts';
import { overridesOf } from '../../overrides/overrides.ts';
import { currencyOf, rulesOf } from '../../ruleset.ts';
import { type Doubt, lastOldId } from './doubt.ts';

/** The first format's rebuilds and imports both set an opening row afresh, under this reason. */
const SET_AFRESH = `kind = 'correction' AND reason = 'Rebuilt'`;

export function openingsSetAfresh(file: CampaignFile): Doubt[] {
  const stillStanding = `NOT EXISTS (SELECT 1 FROM ledger AS later WHERE later.citesId = ledger.citesId AND later.id > ledger.id)`;
  return ledger
    .where(file, `${SET_AFRESH} AND id <= ? AND ${stillStanding} ORDER BY id`, lastOldId(file))
    .flatMap((row) => {
      const { id, holderId, currency, citesId } = row;
      const character = characters.live(file, holderId);
      if (!character) return [];
      const earlier = ledger.where(
        file,
        'holderId = ? AND currency = ? AND id < ? ORDER BY id',
        holderId,
        currency,
        id,
      );
      const byHand = earlier.findLast((each) => each.citesId === citesId && each.reason !== row.reason);
      const hadSpent = earlier.some((each) => each.id !== citesId && each.citesId !== citesId);
      const isOverdrawn = balanceOf(file, holderId, currency) < 0;
      if (!byHand && !(hadSpent && (character.veteran || isOverdrawn))) return [];
      const unit = currencyOf(file, currency);
      const why = byHand
        ? `over your correction “${byHand.reason}”`
        : 'after some had been spent or gained, which may now count twice';
      return {
        text: `A rebuild or an import changed ${character.name}’s opening ${unit.name.toLowerCase()} by ${formatAmount(unit, row.amount)}, ${why}. Correct the opening row.`,
        rowIds: [id, ...(byHand ? [byHand.id] : [])],
        route: `/characters/${holderId}/ledger`,
      };
    });
}

/** An advance's label is the only record of the rating that it bought. */
function advancesUndone(file: CampaignFile, character: Character): Doubt[] {
  const { content, people } = rulesOf(file);
  // A refund lowers what later advances come to, and rightly.
  if (advances.where(file, 'characterId = ? AND refunded LIMIT 1', character.id).length > 0) return [];
  let { build } = character;
  const undone = advancesOf(file, character.id).flatMap((advance) => {
    const { id, target, label } = advance;
    build = withAdvance(build, advance);
    const bought = unlessRefused(() => people.parseRating(label.split(' → ')[1] ?? ''));
    const value = ratingValue(content, build, target.id);
    if (id > lastOldId(file) || target.kind !== 'rating' || bought === undefined || value >= bought)
      return [];
    const text = `${character.name} paid for ${label}, but it now brings them only to ${people.formatRating(value)}. Refund it, or rebuild them.`;
    const doubt: Doubt = { text, rowIds: [id], route: `/characters/${character.id}/plan` };
    return [[target.id, doubt] as const];
  });
  return [...new Map(undone).values()];
}

function advancesPastLimits(file: CampaignFile, character: Character): Doubt[] {
  const { id, name, build } = character;
  const objections = objectionsOnTop(file, character, build);
  const overridden = overridesOf(file, id).map(({ problem }) => problem);
  const unflagged = advancesOf(file, id).flatMap((advance, at) => {
    const objection = objections[at];
    const isNew =
      objection && advance.id <= lastOldId(file) && !overridden.some((each) => each.includes(objection));
    return isNew ? { id: advance.id, objection } : [];
  });
  return [...Map.groupBy(unflagged, ({ objection }) => objection)].map(([objection, rows]) => ({
    text: `${name} was rebuilt under advances that no longer fit. ${objection} Refund them, or rebuild.`,
    rowIds: rows.map((row) => row.id),
    route: `/characters/${id}/plan`,
  }));
}

export function advancesAdrift(file: CampaignFile): Doubt[] {
  return characters
    .where(
      file,
      'NOT draft AND id IN (SELECT characterId FROM advances WHERE id <= ?) ORDER BY id',
      lastOldId(file),
    )
    .flatMap((character) => [...advancesUndone(file, character), ...advancesPastLimits(file, character)]);
}

export function loansCopied(file: CampaignFile): Doubt[] {
  const found = file.all<{ id: Id; copy: string; original: string }>(
    `SELECT DISTINCT possessions.id, copy.name AS copy, original.name AS original
     FROM item_events AS loan JOIN characters AS original ON original.id = loan.holderId
     JOIN characters AS copy ON copy.name = original.name || ? AND copy.id > loan.id AND copy.id <= ? AND NOT copy.deleted
     JOIN possessions ON possessions.holderId = copy.id AND possessions.itemId = loan.itemId
     WHERE loan.kind = 'issued' AND source = 'owned' AND NOT possessions.deleted
       AND NOT EXISTS (SELECT 1 FROM item_events WHERE holderId = copy.id AND itemId = loan.itemId)`,
    copyName(''),
    lastOldId(file),
  );
  return found.map(({ id, copy, original }) => {
    const stack = possessions.get(file, id);
    return {
      text: `${copy} owns ${itemLabel(file, stack)}, which ${original} was issued on loan. If it was never theirs, mark it lost.`,
      rowIds: [id],
      route: `/characters/${stack.holderId}/equipment`,
    };
  });
}

export function reloadedBySheets(file: CampaignFile): Doubt[] {
  return file
    .all<{ id: Id; holderId: Id; name: string; itemId: string }>(
      `SELECT item_events.id, holderId, name, itemId FROM accepted_changes AS accepted
       JOIN item_events ON item_events.id BETWEEN accepted.id - 2 AND accepted.id AND holderId = accepted.characterId
       JOIN characters ON characters.id = holderId AND NOT characters.deleted
       WHERE change GLOB '*:rounds:*' AND item_events.kind = 'reloaded' AND accepted.id <= ?`,
      lastOldId(file),
    )
    .map(({ id, holderId, name, itemId }) => ({
      text: `A returned sheet reloaded ${name}’s ${itemLabel(file, { itemId, quantity: 1 })}, which may have given back rounds fired since it was printed.`,
      rowIds: [id],
      route: `/characters/${holderId}/equipment`,
    }));
}
