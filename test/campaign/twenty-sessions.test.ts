import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { tableOf, weekOf } from '#test/support/party.ts';

/*
 * The same story in every game. Each session awards 4 of the game's `currency` (whole units).
 *   3   Bo is absent, and absentees get half.      8   Cy dies, and Dee replaces him with his debt of 100.
 *   10  The first mission is won.                  11  From here on, absentees get a full share.
 *   13  Bo is absent again.                        15  Ada raises a rating, where points can.
 *   18  Cy's death is struck out afterwards.       20  The second mission is won.
 *
 * Ada: 20 × 4 = 80.   Bo: 80 − 2 = 78.   Dee: sessions 9 to 20 = 48, and 28 to catch up where there are points.
 * Cy: 7 × 4, then 4 for session 8, half of 9 and 10, all of 11 to 18, and 19 and 20 in person: 28 + 4 + 4 + 32 + 8 = 76.
 */
const games = [
  // A pip of a 5D skill costs 5.
  {
    gameId: 'heavy-gear',
    templateId: 'brash-duelist',
    rating: ['gunnery', '5D', '5D+1'],
    totals: [75, 78, 76, 76],
  },
  // Each win gives 1 Guts, and Cy was there for both missions.
  {
    gameId: 'x-corps',
    templateId: 'survivor',
    rating: ['firearms', '5D', '5D+1'],
    totals: [75, 78, 76, 76],
    tokens: ['guts', [2, 2, 2, 2]],
  },
  // The missions give 1 + 1, and then by house rule 3 + 1. A point of a stat costs 1.
  {
    gameId: 'helicopters',
    templateId: 'pilot',
    rating: ['wits', '3', '4'],
    houseRule: { rule: 'pointsPerMission', choice: '3' },
    totals: [85, 84, 82, 82],
    tokens: ['fate', [1, 1, 1, 1]],
  },
  // Ada rolls a 5 after each win: over REP 4, but not over REP 5. Cy's 28 in cash go to Dee, and come back.
  {
    gameId: 'atz',
    templateId: 'soldier',
    rating: ['rep', '4', '5'],
    currency: 'money',
    totals: [80, 78, 76, 48],
  },
  {
    gameId: 'star-smuggler',
    templateId: 'gunner',
    rating: ['marksmanship', '4', '4'],
    currency: 'money',
    totals: [80, 78, 76, 48],
  },
];

test.each(games)('twenty sessions of $gameId', async (game) => {
  const { gameId, templateId, currency = 'points' } = game;
  const [ratingId, from, to] = game.rating;
  const unit = currency === 'money' ? 100 : 1;
  const { call } = await newCampaign(gameId);
  const { veteran, balances, rating, get } = tableOf(call);
  const recruit = (name, opening) => veteran(name, { templateId, ratings: { [ratingId]: from }, opening });
  const [ada, bo, cy] = [await recruit('Ada'), await recruit('Bo'), await recruit('Cy', { debt: 100_00 })];

  const cells = { 8: [cy, { wounds: 'dead' }], 15: [ada, currency === 'points' ? { spent: ratingId } : {}] };
  async function playThrough(first, last) {
    let session;
    for (let number = first; number <= last; number++) {
      const rows = [{ characterId: bo, present: number !== 3 && number !== 13 }];
      if (cells[number]) rows.push({ characterId: cells[number][0], cells: cells[number][1] });
      const everyone = [{ currency, amount: 4 * unit, reason: 'Teamwork' }];
      session = await call('wrapUp/apply', { date: weekOf(number), everyone, rows });
    }
    return session;
  }
  const win = ({ id }) => call('missions/end', { id, outcome: 'won', faces: { [ada]: 5 } });

  await call('awards/setAbsenceRule', { rule: 'half' });
  const first = await call('missions/create', { name: 'First' });
  const eighth = await playThrough(1, 8);
  const dee = await recruit('Dee');
  await call('replacements/apply', {
    characterId: cy,
    successorId: dee,
    catchUp: currency === 'points' ? 28 : 0,
  });
  await playThrough(9, 10);
  await win(first);
  await call('awards/setAbsenceRule', { rule: 'full' });
  if (game.houseRule) await call('campaign/setHouseRule', game.houseRule);
  const second = await call('missions/create', { name: 'Second' });
  await playThrough(11, 18);
  expect(await balances([cy, dee], 'debt')).toEqual([0, 100_00]);

  const death = (await call('retcons/get', { sessionId: eighth.id })).conditions.find(
    ({ label }) => label === 'dead',
  );
  const change = { kind: 'strikeCondition', changeId: death.id, handBack: true };
  await call('retcons/apply', { sessionId: eighth.id, change, reason: 'No body was found' });
  await playThrough(19, 20);
  await win(second);

  const party = [ada, bo, cy, dee];
  expect(await balances(party, currency)).toEqual(game.totals.map((total) => total * unit));
  expect(await balances(party, 'debt')).toEqual([0, 0, 100_00, 0]);
  if (game.tokens) expect(await balances(party, game.tokens[0])).toEqual(game.tokens[1]);
  expect([await rating(ada, ratingId), (await get(cy)).status]).toEqual([to, 'active']);
  expect((await call('standings/character', { id: bo, after: 3 })).balances[currency]).toBe(10 * unit);
});
