import { expect, test } from 'vitest';
import { shelfSchema } from '#shared/homebrew.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { sheetOf } from '#main/campaign/characters/person.ts';
import { homebrewEntries } from '#main/campaign/homebrew/homebrew.ts';
import { checkEntry } from '#main/campaign/homebrew/soundness.ts';
import { entryOf, rulesOf } from '#main/campaign/ruleset.ts';
import { games } from '#main/rules/games/index.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { addEntry } from '#test/support/own-files.ts';

const gameIds = games.map(({ id }) => id);
const WITH_FORMS = ['features', 'templates', 'people', 'vehicles', 'fittings'];

/** Something acceptable for every box of a form. */
function filledIn(fields, { formatRating }) {
  const sample = ({ kind, choices, range, fields }) =>
    ({
      text: 'Words',
      paragraph: 'More words',
      flag: true,
      pips: '2D+1',
      money: '12.5',
      rating: formatRating(3),
      number: String(Math.max(2, range?.[0] ?? 0)),
      choice: choices?.[0]?.id ?? '',
      ticks: [choices?.[0]?.id],
      list: fields?.every(({ kind, choices }) => kind !== 'choice' || choices.length > 0)
        ? [filledIn(fields, { formatRating })]
        : [],
    })[kind];
  return Object.fromEntries(fields.map((field) => [field.id, sample(field)]));
}

test.each(gameIds)(
  '%s: all that it ships is sound, and each form gives back what was put in it',
  async (gameId) => {
    const campaign = await newCampaign(gameId);
    const {
      call,
      workspace: { file },
    } = campaign;
    const { content, people } = rulesOf(file);
    for (const [kind, entries] of Object.entries(content))
      for (const id of entries.keys()) checkEntry(file, kind, id);

    for (const shelf of WITH_FORMS) {
      const values = filledIn(
        (await call('homebrew/form', { shelf })).sections.flatMap(({ fields }) => fields),
        people,
      );
      const id = await addEntry(campaign, shelf, values);
      expect((await call('homebrew/form', { shelf, id })).values).toEqual(values);

      // What a form does not show survives a change.
      const [first] = content[shelf].values();
      if (!first) continue;
      const copy = await call('homebrew/copy', { shelf, id: first.id });
      await call('homebrew/save', {
        shelf,
        id: copy.id,
        values: { ...(await call('homebrew/form', { shelf, id: copy.id })).values, name: 'Mine' },
      });
      expect(entryOf(file, shelf, copy.id)).toEqual({ ...first, id: copy.id, name: 'Mine', homebrew: true });
    }
  },
);

test.each(gameIds)(
  '%s: withdrawing everything leaves every character and vehicle whole, and can be taken back',
  async (gameId) => {
    const {
      call,
      workspace: { file },
    } = await newCampaign(gameId, { demo: true });
    const held = async () => ({
      sheets: characters.all(file).map((character) => {
        const { groups, ...rest } = sheetOf(file, character);
        return {
          ...rest,
          ratings: groups.flatMap(({ head, lines }) =>
            [head ?? [], lines.filter(({ trained }) => trained)].flat(),
          ),
        };
      }),
      vehicles: await call('vehicles/list'),
    });
    const before = await held();
    const { hasSkills } = await call('homebrew/shelves');
    const shelves = shelfSchema.options.filter((shelf) => hasSkills || shelf !== 'attributes');
    for (const withdrawn of [true, false]) {
      for (const shelf of shelves) {
        const ids = (await call('homebrew/list', { shelf })).map(({ id }) => id);
        if (ids.length > 0) await call('homebrew/withdraw', { shelf, ids, withdrawn });
      }
      expect(await held()).toEqual(before);
    }
    expect(homebrewEntries(file, 'templates')).toEqual([]);
  },
);

test('a template’s skills and kit reach a new character, and its original can be restored', async () => {
  const {
    call,
    workspace: { file },
  } = await newCampaign('open-d6');
  const values = {
    'ratings.dodge': '+1D',
    'opening.money': '12.50',
    kit: [{ itemId: 'sword', quantity: '2' }],
  };
  await call('homebrew/save', { shelf: 'templates', id: 'soldier', values });
  const { id } = await call('characters/create', { name: 'Ada', templateId: 'soldier' });
  await call('characters/finish', { id });
  const sheet = sheetOf(file, characters.get(file, id));
  expect(sheet.groups[0].lines.find((line) => line.id === 'dodge').text).toBe('4D');
  expect(JSON.stringify(sheet.tables)).toContain('Sword');
  expect((await call('ledger/balances', { holderId: id })).money).toBe(1250);

  await call('homebrew/restore', { shelf: 'templates', id: 'soldier' });
  expect(sheetOf(file, characters.get(file, id))).toEqual(sheet);
  expect(homebrewEntries(file, 'templates')).toEqual([]);
});

test.each([
  ['open-d6', { shelf: 'skills', values: { name: 'Fencing' } }, 'Attribute cannot be left blank'],
  ['open-d6', { shelf: 'skills', values: { name: 'Fencing', parent: 'dodge' } }, 'but not "dodge"'],
  ['open-d6', { shelf: 'skills', id: 'reflexes', values: { parent: 'physique' } }, 'not among the skills'],
  ['open-d6', { shelf: 'templates', values: { name: 'God', 'ratings.reflexes': '101D' } }, '100'],
  ['open-d6', { shelf: 'templates', values: { name: 'Odd', kit: [{ itemId: 'ghost' }] } }, 'but not "ghost"'],
  [
    'open-d6',
    { shelf: 'features', values: { name: 'Odd', group: 'Advantage', maxRank: '1.5' } },
    'whole number from 1 to 20',
  ],
  ['atz', { shelf: 'attributes', values: { name: 'Luck' } }, 'can only be renamed'],
])('%s refuses %j', async (gameId, input, message) => {
  const { call, workspace } = await newCampaign(gameId);
  const before = contentsOf(workspace);
  await expect(call('homebrew/save', input)).rejects.toThrow(message);
  expect(contentsOf(workspace)).toEqual(before);
});
