import { balanceOf } from './balances.ts';
import { byId, live, post } from './books.ts';
import { currentId, openSession } from './calendar.ts';
import { heldBy, lose } from './gear.ts';
import { inPlay, join, seat, tick } from './party.ts';

/** Passes on as much of an estate as its holder still has. An overdraft passes as money below zero. */
function passOn(books, { items, vehicleIds, balances }, fromId, toId) {
  const sessionId = currentId(books);
  for (const { itemId, quantity } of items) {
    let owed = quantity;
    for (const stack of heldBy(books, fromId).filter((each) => each.itemId === itemId)) {
      if (owed > 0) owed -= lose(books, sessionId, stack, Math.min(owed, stack.quantity), { toId }).quantity;
    }
  }
  for (const vehicle of live(books.vehicles))
    if (vehicleIds.includes(vehicle.id) && vehicle.pilotId === fromId) vehicle.pilotId = toId;
  for (const [currency, wanted] of Object.entries(balances)) {
    const [, amount] = [0, wanted, balanceOf(books, fromId, currency)].sort((a, b) => a - b);
    post(books, sessionId, fromId, currency, -amount);
    post(books, sessionId, toId, currency, amount);
  }
}

const unended = (books) => live(books.missions).filter(({ state }) => state !== 'ended');

/** The successor takes what was ticked, and the other's place in whatever is not over yet. */
export function replace(books, from, to, { gear, vehicles, money, debts }) {
  const estate = {
    items: gear ? heldBy(books, from.id) : [],
    vehicleIds: live(books.vehicles).flatMap(({ id, pilotId }) =>
      vehicles && pilotId === from.id ? id : [],
    ),
    balances: {
      money: money ? balanceOf(books, from.id, 'money') : 0,
      debt: debts ? balanceOf(books, from.id, 'debt') : 0,
    },
  };
  passOn(books, estate, from.id, to.id);
  Object.assign(from, { successorId: to.id, estate });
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
  passOn(books, estate, successorId, id);
  character.successorId = undefined;
}
