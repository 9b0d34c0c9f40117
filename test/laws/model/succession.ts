import { balanceOf, rowsOf } from './balances.ts';
import { byId, live, post, sum, write } from './books.ts';
import { currentId, numberOf, openSession } from './calendar.ts';
import { bequests, heldBy, isLastSession, lose } from './gear.ts';
import { inPlay, join, seat, tick } from './party.ts';

/** Passes on as much of an estate as its holder still has. An overdraft passes as money below zero. */
function passOn(books, { items, vehicleIds, balances }, fromId, toId) {
  const sessionId = currentId(books);
  for (const { itemId, quantity, loan } of items) {
    let owed = quantity;
    for (const stack of heldBy(books, fromId).filter(
      (each) => each.itemId === itemId && !each.loan === !loan,
    )) {
      if (owed > 0) owed -= lose(books, sessionId, stack, Math.min(owed, stack.quantity), { toId }).quantity;
    }
  }
  for (const vehicle of live(books.vehicles))
    if (vehicleIds.includes(vehicle.id) && vehicle.pilotId === fromId) vehicle.pilotId = toId;
  for (const [currency, wanted] of Object.entries(balances)) {
    const [, amount] = [0, wanted, balanceOf(books, fromId, currency)].sort((a, b) => a - b);
    post(books, sessionId, fromId, currency, -amount, { byHand: true });
    post(books, sessionId, toId, currency, amount, { byHand: true });
  }
}

/** A successor has all that there was by the replacement, as the books now tell it. */
export function settleEstates(books) {
  for (const estate of books.estates) {
    const { fromId, sessionId, order } = estate;
    const cameFirst = (row) =>
      row.estate
        ? row.estate < order
        : row.order < order ||
          numberOf(books, row.sessionId) < numberOf(books, sessionId) ||
          (!row.byHand && isLastSession(books, estate, row.sessionId));
    const rows = rowsOf(books, fromId).filter(cameFirst);
    for (const entry of books.entries.filter((each) => each.estate === order)) {
      const amount = sum(
        rows.filter(({ currency }) => currency === entry.currency),
        'amount',
      );
      entry.amount = entry.holderId === fromId ? -amount : amount;
    }
  }
}

/** What is handed back no longer follows corrections. Returns what had been passed on. */
function closeEstate(books, order) {
  const isOfIt = ({ estate }) => estate === order;
  const { vehicleIds, toId } = books.estates.find((each) => each.order === order);
  settleEstates(books);
  books.moves = [
    ...books.moves.filter((move) => !isOfIt(move) || move.kind !== 'bequest'),
    ...bequests(books).filter(isOfIt),
  ];
  books.estates = books.estates.filter((each) => each.order !== order);
  const taken = books.entries.filter((entry) => isOfIt(entry) && entry.holderId === toId);
  const balances = Object.fromEntries(taken.map(({ currency, amount }) => [currency, amount]));
  return { items: books.moves.filter(isOfIt), vehicleIds, balances };
}

const unended = (books) => live(books.missions).filter(({ state }) => state !== 'ended');

/** The successor takes what was ticked, and the other's place in whatever is not over yet. */
export function replace(books, from, to, { gear, vehicles, money, debts }) {
  const sessionId = currentId(books);
  const vehicleIds = live(books.vehicles).flatMap(({ id, pilotId }) =>
    vehicles && pilotId === from.id ? id : [],
  );
  const currencies = [money && 'money', debts && 'debt'].filter(Boolean);
  const { order } = write(books, 'estates', {
    sessionId,
    fromId: from.id,
    toId: to.id,
    gear,
    currencies,
    vehicleIds,
  });
  if (gear)
    write(books, 'moves', { kind: 'bequest', sessionId, holderId: from.id, toId: to.id, estate: order });
  for (const currency of currencies)
    for (const holderId of [from.id, to.id]) post(books, sessionId, holderId, currency, 0, { estate: order });
  passOn(books, { items: [], vehicleIds, balances: {} }, from.id, to.id);
  Object.assign(from, { successorId: to.id, estate: order });
  if (to.kind === 'npc') join(books, to);
  const open = openSession(books);
  if (open?.attendance.includes(from.id)) tick(books, open, to.id, true);
  const planned = live(books.sessions).filter(({ state }) => state === 'planned');
  for (const list of [...unended(books).map(({ team }) => team), ...planned.map((each) => each.attendance)]) {
    if (list.includes(from.id)) seat(list, to.id, true);
    seat(list, from.id, false);
  }
}

/** Someone who was replaced and never fell is on the team again, beside a successor who may hand everything back. */
export function revive(books, id, handBack) {
  const character = byId(books.characters, id);
  const { successorId, estate } = character;
  if (!byId(live(books.characters), successorId) || !inPlay(books, id)) return;
  for (const { team, leftOut, picked } of unended(books))
    if (team.includes(successorId) && (picked || !leftOut.includes(id))) seat(team, id, true);
  if (!handBack) return;
  passOn(books, closeEstate(books, estate), successorId, id);
  character.successorId = undefined;
}
