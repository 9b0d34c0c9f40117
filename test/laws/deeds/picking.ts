import { isDeepStrictEqual } from 'node:util';
import { only } from '../choices.ts';
import { balanceOf, extraFate } from '../model/balances.ts';
import { byId, live, PARTY } from '../model/books.ts';
import { begun, currentId, numberOf } from '../model/calendar.ts';
import { heldBy, shortfalls, stacksAfter } from '../model/gear.ts';

/** Something that a GM does, and how often. */
export const deed = (weight, play) => ({ weight, play });

export const unended = (books) => live(books.missions).filter(({ state }) => state !== 'ended');
export const finished = (books) => live(books.characters).filter(({ draft }) => !draft);
export const holders = (books) => [{ id: PARTY, name: 'The party' }, ...finished(books)];
export const idsOf = (records) => records.map(({ id }) => id);

export const isShort = (books, holderId, currency, cost) =>
  cost > 0 && cost > balanceOf(books, holderId, currency);

/** Now, or late for an earlier session: what to put in the input, and the session that it counts in. */
export function occasion({ books }, pick) {
  if (pick.chance(0.6) || begun(books).length === 0) return [{}, currentId(books)];
  const { id } = pick.one(begun(books));
  return [{ sessionId: id }, id];
}

export const dateOf = (day) => new Date(Date.UTC(2000, 0, day)).toISOString().slice(0, 10);

/** A day that no session has, since nothing orders two of one day. It is often after all of those played. */
export function freeDay({ books }, pick, latest = pick.chance(0.6)) {
  const last = Math.max(
    1000,
    ...books.sessions.filter(({ state }) => state !== 'planned').map(({ day }) => day),
  );
  const day = latest ? last + pick.number(1, 200) : pick.number(900, last);
  only(books.sessions.every((session) => session.day !== day));
  // It would part a deleted session's equipment, damage and wounds from the session that they count in.
  const overtaken = books.sessions.filter((session) => session.deleted && session.day > day);
  only(
    ![...books.moves, ...books.damage, ...books.conditions].some(({ sessionId }) =>
      byId(overtaken, sessionId),
    ),
  );
  return day;
}

/** Finds a stack of the model's on its holder's Equipment tab. */
export async function onScreen(gm, stack) {
  const { holderId, itemId, loan } = stack;
  const found = (await gm.ask('equipment/get', { holderId })).stacks.find(
    (each) =>
      each.itemId === itemId &&
      (each.source === 'issued') === Boolean(loan) &&
      (!loan || (each.missionId === loan.missionId && each.requestId === loan.requestId)),
  );
  if (!found) await gm.compare();
  return {
    ...stack,
    id: gm.insist(found, `Law 5: ${itemId} is not listed on the terms that it is held.`).id,
  };
}

export function someStack(gm, pick, wanted = () => true) {
  const held = ({ id }) => heldBy(gm.books, id).filter(wanted);
  const holder = pick.one(holders(gm.books).filter((each) => held(each).length > 0));
  return onScreen(gm, pick.one(held(holder)));
}

/** A stack as a session left it. */
export function stackThen(books, { holderId, itemId, loan }, sessionId) {
  const isIt = (each) =>
    each.holderId === holderId && each.itemId === itemId && isDeepStrictEqual(each.loan, loan);
  return only(stacksAfter(books, numberOf(books, sessionId)).find((each) => isIt(each) && each.quantity > 0));
}

/** Whether, with this written down, nobody parts with or fires what they did not have at the time. */
export function couldHappen(books, record) {
  const copy = structuredClone(books);
  record(copy);
  return shortfalls(copy).length === 0;
}

/** Notes the fate that someone was built with. A pilot has 1, and 1 more for each Additional Fate. */
export async function noteFate({ ask, game, books }, character) {
  if (!game.freshStart) return;
  const { build, sheet } = await ask('characters/get', { id: character.id });
  const { templates } = await ask('characters/templates');
  const more = sheet.features.find((feature) => feature.id === 'additional-fate');
  const rank = more ? Number(/\d+/.exec(more.name) ?? 1) : 0;
  const own = ['pilot', null].includes(build.templateId)
    ? 1
    : (byId(templates, build.templateId).opening.fate ?? 0);
  character.builtFate = own + rank - extraFate(books, character).length;
}

/** Amends the session whose Retcon tab lists something. */
export const retcon = (gm, sessionId, change, record, names = []) =>
  gm.do('retcons/apply', { sessionId, change, reason: 'Misheard' }, record, { names });

/** Nothing says what becomes of rounds fired from a weapon that comes or goes, or of a kit that has been passed on. */
export function canSwapKit(books, { id, owed = {} }, old, fresh) {
  const count = (kit, wanted) => kit.find(({ itemId }) => itemId === wanted)?.quantity ?? 0;
  const changes = (itemId) => owed[itemId] > 0 || count(old, itemId) !== count(fresh, itemId);
  return !books.moves.some(
    ({ holderId, kind, itemId, estate }) =>
      holderId === id && (estate || (kind === 'rounds' && changes(itemId))),
  );
}
