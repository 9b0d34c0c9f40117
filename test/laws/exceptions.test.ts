import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { dispatch } from '#main/api/dispatch.ts';
import { api } from '#main/api/table.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { inputSchemaOf, RandomInput } from '#test/support/random-input.ts';
import { OUTSIDE_THE_BOOKS } from './exceptions.ts';

const BOOKS = [
  ...[
    'ledger',
    'awards',
    'advances',
    'condition_changes',
    'item_events',
    'damage_changes',
    'vehicles',
    'support_calls',
  ].map((table) => `* FROM ${table}`),
  'id, kind, draft, build, deleted FROM characters',
  'id, state, date, missionId, attendance, deleted FROM sessions',
  'id, state, team, deleted FROM missions',
  'id, holderId, quantity, roundsSpent, deleted FROM possessions',
  'id, decision, missionId, uses, deleted FROM support_requests',
];

test('the commands that are said to touch no books touch none', async () => {
  const names = Object.values(OUTSIDE_THE_BOOKS).flat();
  const untried = new Set(names);
  for (const gameId of ['heavy-gear', 'helicopters', 'x-corps', 'open-d6']) {
    const { workspace } = await newCampaign(gameId, { demo: true });
    const { file } = workspace;
    file.db.pragma('synchronous = OFF');
    const books = () => JSON.stringify(BOOKS.map((columns) => file.all(`SELECT ${columns} ORDER BY id`)));
    const [before, inputs] = [books(), new RandomInput(file, seedrandom.alea(gameId))];
    for (const name of untried) {
      const [[noun], schema] = [name.split('/'), inputSchemaOf(api[name])];
      for (let tries = 0; tries < 40 && untried.has(name); tries++) {
        const input = inputs.inputFor(schema, noun);
        const reply = await dispatch(workspace, { name, input });
        inputs.learnFrom(noun, input, reply);
        if (reply.ok) untried.delete(name);
      }
      expect(books() === before, `${name} leaves the books alone`).toBe(true);
    }
  }
  expect(untried.size, `Too few take a random input: ${[...untried]}`).toBeLessThan(names.length / 4);
});
