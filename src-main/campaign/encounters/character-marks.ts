import { STATUS, type Character } from '#shared/characters.ts';
import type { Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { sumOf } from '#shared/numbers.ts';
import { stepsDown } from '#shared/sheet.ts';
import { nth } from '#main/rules/encounter/fight.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { conditionsOf, setCondition, statusOf } from '../characters/conditions.ts';
import { setUses, usesOf } from '../characters/feature-uses.ts';
import { sheetOf } from '../characters/person.ts';
import { changeRounds, roundsOf } from '../equipment/ammunition.ts';
import type { Occasion } from '../equipment/events.ts';
import { loseItem } from '../equipment/moves.ts';
import { itemLabel, possessions, possessionsOf } from '../equipment/possessions.ts';
import { balancesOf, post } from '../ledger/ledger.ts';
import { currencyOf, entryOf, rulesOf } from '../ruleset.ts';
import { merged, type Cause, type Passage } from './passages.ts';

function totals(counts: Record<string, number>[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const [key, count] of counts.flatMap((each) => Object.entries(each)))
    sums.set(key, (sums.get(key) ?? 0) + count);
  return sums;
}

function markTracks(file: CampaignFile, characterId: Id, passages: Passage[], cause: Cause): string[] {
  const now = conditionsOf(file, characterId);
  return rulesOf(file).people.tracks.flatMap((track) => {
    const { id, levels } = track;
    const moves = passages
      .filter(({ left }) => left.conditions[id] !== undefined)
      .map(({ left, entered }) => ({
        before: entered && stepsDown(track, entered.conditions),
        after: stepsDown(track, left.conditions),
      }));
    const onSheet = stepsDown(track, now);
    const steps = moves.reduce((at, { before, after }) => merged(before, after, at), onSheet);
    const level = nth(levels, steps);
    if (steps !== onSheet) return [setCondition(file, { characterId, track: id, level: level.id, ...cause })];
    const last = moves.findLast(({ before, after }) => before !== undefined && before !== after);
    return last && last.after !== steps ? [`stays ${level.name}, as the sheet now says`] : [];
  });
}

function markConditions(file: CampaignFile, characterId: Id, passages: Passage[], cause: Cause): string[] {
  const marks = markTracks(file, characterId, passages, cause);
  const dies = passages.some(({ left }) => left.dead) && statusOf(file, characterId) !== 'dead';
  return dies ? [setCondition(file, { characterId, track: STATUS, level: 'dead', ...cause })] : marks;
}

/** A figure fights with one magazine from each stack of a weapon, so the change is spread over those stacks. */
function markRounds(file: CampaignFile, holderId: Id, passages: Passage[], occasion: Occasion): string[] {
  return [...new Set(passages.flatMap(({ left }) => Object.keys(left.roundsSpent)))].flatMap((itemId) => {
    const { name, magazine } = entryOf(file, 'items', itemId);
    const stacks = possessions.where(file, 'holderId = ? AND itemId = ? ORDER BY id', holderId, itemId);
    const emptied = ({ roundsSpent }: Possession): number => Math.min(roundsSpent, magazine ?? 0);
    let fired = sumOf(passages, ({ left, entered }) => {
      const spent = left.roundsSpent[itemId];
      return spent === undefined ? 0 : spent - (entered?.roundsSpent[itemId] ?? sumOf(stacks, emptied));
    });
    return stacks.flatMap((stack) => {
      const share = Math.max(-emptied(stack), Math.min(fired, (magazine ?? 0) - emptied(stack)));
      if (share === 0) return [];
      fired -= share;
      const after = changeRounds(file, { ...occasion, id: stack.id }, share);
      return [`${name} has ${roundsOf(file, after)?.left} left`];
    });
  });
}

function markUsedUp(file: CampaignFile, holderId: Id, passages: Passage[], occasion: Occasion): string[] {
  const unused = totals(passages.map(({ left }) => left.usedUp));
  return possessionsOf(file, holderId).flatMap(({ id, itemId, quantity: held }) => {
    const quantity = Math.min(held, unused.get(itemId) ?? 0);
    if (quantity <= 0) return [];
    unused.set(itemId, (unused.get(itemId) ?? 0) - quantity);
    return [`used ${itemLabel(file, loseItem(file, { id, quantity, how: 'used', ...occasion }))}`];
  });
}

function markSpending(file: CampaignFile, holderId: Id, passages: Passage[], cause: Cause): string[] {
  return [...totals(passages.map(({ figure }) => figure.spent))]
    .filter(([, amount]) => amount !== 0)
    .map(([currency, amount]) => {
      post(file, { holderId, currency, amount: -amount, kind: amount > 0 ? 'spend' : 'award', ...cause });
      const owed = -(balancesOf(file, holderId)[currency] ?? 0);
      const change = `${currencyOf(file, currency).name} ${amount > 0 ? '−' : '+'}${Math.abs(amount)}`;
      return owed > 0 ? `${change} (${owed} more than the sheet now has)` : change;
    });
}

function markUses(
  file: CampaignFile,
  character: Character,
  passages: Passage[],
  { sessionId }: Cause,
): string[] {
  if (!passages.some(({ left }) => left.uses)) return [];
  const before = usesOf(file, character.id, sessionId);
  return sheetOf(file, character).features.flatMap(({ id, usesPerSession }) => {
    const added = sumOf(
      passages,
      ({ left, entered }) => (left.uses?.[id] ?? 0) - ((entered?.uses ?? before)[id] ?? 0),
    );
    const used = Math.min((before[id] ?? 0) + added, usesPerSession ?? 0);
    return used > (before[id] ?? 0) ? [`used ${setUses(file, character, id, used, sessionId)}`] : [];
  });
}

export function markCharacter(file: CampaignFile, id: Id, passages: Passage[], cause: Cause): string[] {
  const character = characters.live(file, id);
  if (!character) return [];
  const occasion = { sessionId: cause.sessionId, note: cause.reason };
  return [
    ...markConditions(file, id, passages, cause),
    ...markRounds(file, id, passages, occasion),
    ...markUsedUp(file, id, passages, occasion),
    ...markSpending(file, id, passages, cause),
    ...markUses(file, character, passages, cause),
  ];
}
