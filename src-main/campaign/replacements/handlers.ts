import { z } from 'zod';
import { POINTS } from '#shared/currency.ts';
import { id, type Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { earnedBy } from '../awards/lifetime.ts';
import { characters, playerCharacters } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { command, done, query } from '../endpoint.ts';
import { rulesOf } from '../ruleset.ts';
import { previewOf } from '../standings/report.ts';
import { successorOf } from './replacements.ts';
import { replaceCharacter, replacingInput } from './replacing.ts';

/** Catch-up points to offer: each `total`, less what the successor has earned already. Null in a game without points. */
function catchUpChoices(
  file: CampaignFile,
  fromId: Id,
  toId?: Id,
): { name: string; amount: number; total: number }[] | null {
  if (!rulesOf(file).currencies.some((currency) => currency.id === POINTS)) return null;
  const totals = playerCharacters(file).map(({ id }) => ({ id, earned: earnedBy(file, id, POINTS) }));
  const earnedOf = (who?: Id): number => totals.find((total) => total.id === who)?.earned ?? 0;
  const others = totals.filter(
    (total) => statusOf(file, total.id) === 'active' && ![fromId, toId].includes(total.id),
  );
  const choices = [
    { name: 'All that they earned', amount: earnedOf(fromId) },
    { name: 'Half of it', amount: Math.floor(earnedOf(fromId) / 2) },
    ...(others.length > 0
      ? [{ name: 'Level with the party’s lowest', amount: Math.min(...others.map(({ earned }) => earned)) }]
      : []),
  ];
  return choices.map((choice) => ({
    ...choice,
    total: choice.amount,
    amount: Math.max(0, choice.amount - earnedOf(toId)),
  }));
}

export const replacementHandlers = {
  'replacements/choices': query({
    summary: 'Gives who could take a character’s place, newest first, and how many catch-up points to offer.',
    input: z.strictObject({ characterId: id, successorId: id.optional() }),
    run(file, { characterId, successorId }) {
      const { name } = characters.get(file, characterId);
      const others = file.all<{ id: Id; name: string; kind: 'pc' | 'npc'; draft: number }>(
        'SELECT id, name, kind, draft FROM characters WHERE NOT deleted AND id <> ? ORDER BY kind DESC, id DESC',
        characterId,
      );
      return {
        name,
        status: statusOf(file, characterId),
        replacedBy: successorOf(file, characterId)?.name ?? null,
        candidates: others
          .filter((other) => statusOf(file, other.id) === 'active')
          .map((other) => ({ ...other, draft: other.draft === 1 })),
        catchUp: catchUpChoices(file, characterId, successorId),
      };
    },
  }),

  'replacements/preview': previewOf('replacing a character', replacingInput, replaceCharacter),

  'replacements/apply': command({
    summary: 'Passes a dead, captured or retired character’s gear, vehicles, money and debts to a successor.',
    input: replacingInput,
    run(file, input) {
      const [from, to] = [characters.get(file, input.characterId), characters.get(file, input.successorId)];
      return done(`Replace ${from.name} with ${to.name}`, replaceCharacter(file, input));
    },
  }),
};
