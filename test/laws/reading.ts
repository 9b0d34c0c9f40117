import { live, PARTY } from './model/books.ts';
import { namesOf, pastOf, Standing } from './model/standing.ts';

/** The ratings that the game's advances are played on, and the features held, from a sheet. */
export function ratingsOn(game, { groups, features }) {
  const lines = groups.flatMap((group) => group.lines).filter(({ id }) => game.ratings.includes(id));
  return Object.fromEntries([
    ...lines.map(({ id, value }) => [id, value]),
    ...features.map(({ id }) => [id, 1]),
  ]);
}

function addPerson(lines, game, whose, { balances, status, draft, sheet }) {
  lines.addAll(whose, 'balance', balances);
  lines.add(whose, 'status', status);
  if (draft) return;
  const ratings = ratingsOn(game, sheet);
  for (const rating of game.ratings) lines.add(whose, `rating ${rating}`, ratings[rating]);
  for (const feature of game.features) lines.add(whose, `feature ${feature}`, ratings[feature] > 0);
}

function addHurts(lines, game, whose, isAt) {
  for (const { id, levels } of game.tracks)
    lines.add(whose, `condition ${id}`, levels.slice(1).find((level) => isAt(id, level))?.name);
}

async function addCharacter(lines, { ask, game, books }, character) {
  const { id, name } = character;
  const now = await ask('characters/get', { id });
  addPerson(lines, game, name, now);
  addHurts(lines, game, name, (track, level) => now.conditions[track] === level.id);
  for (const after of pastOf(books, character)) {
    const [whose, then] = [`${name} after session ${after}`, await ask('standings/character', { id, after })];
    addPerson(lines, game, whose, then);
    addHurts(lines, game, whose, (_, level) => then.hurts.includes(level.name));
    for (const item of then.gear) lines.add(whose, `has ${item.id}`, item.quantity);
  }
}

async function addVehicle(lines, { ask }, { id, name }) {
  const { destroyed, weapons, pilot } = await ask('vehicles/get', { id });
  for (const part of await ask('retcons/parts', { vehicleId: id }))
    lines.add(name, `damage ${part.id}`, part.id === 'wreck' ? destroyed : part.steps);
  for (const { mountId, ammunition } of weapons)
    lines.add(name, `fired ${mountId}`, ammunition && ammunition.full - ammunition.left);
  lines.add(name, 'pilot', pilot?.name);
}

/** How everything stands by the queries that the screens use, in the same lines as the model gives. */
export async function standingOnScreen(gm) {
  const { ask, books } = gm;
  const lines = new Standing();
  const characters = await ask('characters/list');
  lines.addAll('The party', 'balance', await ask('ledger/balances', { holderId: PARTY }));
  for (const { id, name } of characters) {
    const known = live(books.characters).find((each) => each.id === id);
    if (known) await addCharacter(lines, gm, known);
    else lines.add(name, 'status', 'unheard of');
  }
  for (const { id, name } of [{ id: PARTY, name: 'The party' }, ...characters]) {
    for (const { itemId, source, quantity, roundsSpent } of (await ask('equipment/get', { holderId: id }))
      .stacks) {
      lines.add(name, `${source === 'issued' ? 'borrows' : 'owns'} ${itemId}`, quantity);
      lines.add(name, `fired ${itemId}`, roundsSpent);
    }
  }
  for (const { id, title, state, number, mission } of await ask('sessions/list')) {
    const present = (await ask('sessions/get', { id })).roster.filter(
      ({ presence }) => presence === 'present',
    );
    lines.add(title, 'is', `${state}, number ${number}`);
    lines.add(title, 'mission', mission);
    lines.add(
      title,
      'attendance',
      namesOf(
        books,
        present.map((seat) => seat.id),
        state === 'planned',
      ),
    );
  }
  for (const { id, name, state } of await ask('missions/list')) {
    lines.add(name, 'is', state);
    lines.add(name, 'team', namesOf(books, (await ask('missions/get', { id })).team, true));
    lines.add(name, 'allowance', (await ask('support/allowance', { missionId: id }))?.left);
  }
  for (const { id, state, calls, missionName } of await ask('support/list')) {
    const name = books.requests.find((each) => each.id === id)?.name ?? `Request ${id}`;
    lines.add(name, 'is', state);
    lines.add(name, 'mission', missionName);
    lines.add(name, 'calls', calls.length);
  }
  for (const vehicle of await ask('vehicles/list')) await addVehicle(lines, gm, vehicle);
  return lines;
}
