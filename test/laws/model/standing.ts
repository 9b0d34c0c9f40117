import { balancesOf, ratingsOf } from './balances.ts';
import { byId, live, PARTY } from './books.ts';
import { begun, calendar } from './calendar.ts';
import { allHeld, stacksAfter } from './gear.ts';
import { hadJoined, inPlay, levelOf, statusOf } from './party.ts';
import { allowanceLeft, missionOf, stateOf } from './support.ts';
import { damageOf, isWreck } from './vehicles.ts';

/** Lines such as `Ada: balance money` → 40. Whatever is nothing has no line. */
export class Standing extends Map {
  add(whose, what, value) {
    const key = `${whose}: ${what}`;
    const total = typeof value === 'number' ? value + (this.get(key) ?? 0) : value;
    if (total) this.set(key, total);
    else this.delete(key);
  }

  addAll(whose, what, values) {
    for (const [id, value] of Object.entries(values)) this.add(whose, `${what} ${id}`, value);
  }

  /** Each line that differs, as `[line, here, there]`. */
  against(other) {
    return [...new Set([...this.keys(), ...other.keys()])]
      .map((line) => [line, this.get(line), other.get(line)])
      .filter(([, here, there]) => here !== there);
  }
}

/** Those of a list who are not deleted, by name. The fallen are expected nowhere, whether ticked or not. */
export function namesOf(books, ids, expected) {
  const there = live(books.characters).filter(
    ({ id }) => ids.includes(id) && (!expected || inPlay(books, id)),
  );
  return there
    .map(({ name }) => name)
    .sort()
    .join(', ');
}

/** The sessions after which a character can be viewed, by number. */
export const pastOf = (books, character) =>
  begun(books).flatMap(({ id }, index) =>
    !character.draft && hadJoined(books, character, id) ? index + 1 : [],
  );

function addPerson(lines, books, game, character, number) {
  const { id, name } = character;
  const whose = number ? `${name} after session ${number}` : name;
  lines.addAll(whose, 'balance', balancesOf(books, id, number));
  lines.add(whose, 'status', statusOf(books, id, number));
  for (const { id: track, levels } of game.tracks)
    lines.add(whose, `condition ${track}`, byId(levels.slice(1), levelOf(books, id, track, number))?.name);
  if (character.draft) return;
  const ratings = ratingsOf(books, character, number);
  for (const rating of game.ratings) lines.add(whose, `rating ${rating}`, ratings[rating]);
  for (const feature of game.features) lines.add(whose, `feature ${feature}`, ratings[feature] > 0);
}

/** How everything stands today. */
export function standingNow(books, game) {
  const lines = new Standing();
  lines.addAll('The party', 'balance', balancesOf(books, PARTY));
  for (const character of live(books.characters)) addPerson(lines, books, game, character);
  const held = allHeld(books);
  for (const { id, name } of [{ id: PARTY, name: 'The party' }, ...live(books.characters)]) {
    for (const { itemId, loan, quantity, spent } of held.filter(({ holderId }) => holderId === id)) {
      lines.add(name, `${loan ? 'borrows' : 'owns'} ${itemId}`, quantity);
      lines.add(name, `fired ${itemId}`, spent);
    }
  }
  for (const [index, { name, state, missionId, attendance }] of live(calendar(books)).entries()) {
    lines.add(name, 'is', `${state}, number ${index + 1}`);
    lines.add(name, 'mission', byId(live(books.missions), missionId)?.name);
    lines.add(name, 'attendance', namesOf(books, attendance, state === 'planned'));
  }
  for (const mission of live(books.missions)) {
    lines.add(mission.name, 'is', mission.state);
    lines.add(mission.name, 'team', namesOf(books, mission.team, true));
    if (game.hasAllowance) lines.add(mission.name, 'allowance', allowanceLeft(books, mission));
  }
  for (const request of live(books.requests)) {
    lines.add(request.name, 'is', stateOf(books, request));
    lines.add(request.name, 'mission', missionOf(books, request)?.name);
    lines.add(request.name, 'calls', request.calls.length);
  }
  for (const vehicle of live(books.vehicles)) {
    lines.addAll(vehicle.name, 'damage', { ...damageOf(books, vehicle), wreck: isWreck(books, vehicle) });
    lines.addAll(vehicle.name, 'fired', vehicle.spent);
    lines.add(vehicle.name, 'pilot', namesOf(books, [vehicle.pilotId]));
  }
  return lines;
}

/** Today, and each character after each session. */
export function standingOf(books, game) {
  const lines = standingNow(books, game);
  for (const character of live(books.characters)) {
    for (const number of pastOf(books, character)) {
      addPerson(lines, books, game, character, number);
      const held = {};
      for (const { itemId, quantity } of stacksAfter(books, number).filter(
        ({ holderId }) => holderId === character.id,
      ))
        held[itemId] = (held[itemId] ?? 0) + quantity;
      for (const [itemId, quantity] of Object.entries(held))
        lines.add(`${character.name} after session ${number}`, `has ${itemId}`, Math.max(0, quantity));
    }
  }
  return lines;
}
