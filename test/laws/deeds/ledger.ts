import { only } from '../choices.ts';
import { balanceOf } from '../model/balances.ts';
import { byId, live, post, strike, write } from '../model/books.ts';
import { begun, currentId, listedIn } from '../model/calendar.ts';
import { playerCharacters } from '../model/party.ts';
import { deed, finished, holders, idsOf, isShort, occasion, retcon } from './picking.ts';

export function someGrant({ game }, pick) {
  const currency =
    game.currencies.includes('points') && pick.chance(0.7)
      ? 'points'
      : pick.one(game.currencies.filter((id) => id !== 'debt'));
  return { currency, amount: pick.number(1, 9), reason: pick.name('Deed') };
}

/** Writes down awards to everyone, on the terms in force, and bonuses. */
export function award(books, sessionId, { everyone = [], bonuses = [] }, missionId = null) {
  for (const grant of everyone)
    write(books, 'awards', { ...grant, name: grant.reason, sessionId, missionId, absence: books.absence });
  for (const { holderId, currency, amount } of bonuses) post(books, sessionId, holderId, currency, amount);
}

export function giveAwards(gm, sessionId, given) {
  const names = idsOf(holders(gm.books).concat(gm.books.characters));
  return gm.do('awards/give', { sessionId, ...given }, () => award(gm.books, sessionId, given), { names });
}

export async function amendAward(gm, given, amount) {
  const session = only(listedIn(gm.books, given.sessionId));
  const { everyone } = await gm.ask('retcons/get', { sessionId: session.id });
  const listed = everyone.find(({ reason }) => reason === given.name);
  gm.insist(listed, `Law 5: the Retcon tab of ${session.name} does not list the award for ${given.name}.`);
  await retcon(gm, session.id, { kind: 'award', awardId: listed.id, amount }, () => (given.amount = amount));
}

export function adjust(gm, holderId, grant, [said, sessionId]) {
  const record = ({ id }) => post(gm.books, sessionId, holderId, grant.currency, grant.amount, { id });
  return gm.do('ledger/adjust', { holderId, ...grant, ...said }, record);
}

/** Brings a row of the ledger on screen to another amount. */
export function correct(gm, row, amount, byRetcon = false) {
  const { books } = gm;
  const { id, holderId, currency, sessionId, standing, kind } = row;
  // The model has no id for a share, and so cannot tell whether it was passed on.
  only(
    byId(books.entries, id) || kind === 'opening' || !books.estates.some(({ fromId }) => fromId === holderId),
  );
  const record = () => {
    const entry = byId(books.entries, id);
    const { opening } = byId(books.characters, holderId) ?? {};
    if (entry) entry.amount += amount - standing;
    else if (kind === 'opening') opening[currency] = (opening[currency] ?? 0) + amount - standing;
    // The only transfer that can be corrected is a loan, whose two rows go together.
    else if (kind === 'transfer')
      for (const side of ['money', 'debt']) post(books, sessionId, holderId, side, amount - standing);
    else post(books, sessionId, holderId, currency, amount - standing, { id, byHand: true });
  };
  if (!byRetcon)
    return gm.do('ledger/correct', { id, amount, reason: 'Misread' }, record, { names: [holderId] });
  const session = only(sessionId !== null && listedIn(books, sessionId));
  return retcon(gm, session.id, { kind: 'amount', ledgerId: id, amount }, record);
}

export async function someOffer(gm, pick, characterId) {
  const { ratings, features } = gm.game;
  const { offers } = await gm.ask('characters/get', { id: characterId });
  const wanted = offers.filter(
    ({ target }) => target.kind !== 'shed' && [...ratings, ...features].includes(target.id),
  );
  return pick.one(wanted.map((offer) => ({ ...offer, name: offer.target.id })));
}

/** Writes down an advance just bought, at the price that was on offer. Additional Fate brings its point with it. */
export async function advance(gm, sessionId, characterId, { target, steps, cost }) {
  const { books } = gm;
  const listed = await gm.ask('advances/list', { characterId });
  const fresh = listed.findLast((each) => !byId(books.advances, each.id));
  const advanceId = gm.insist(fresh, 'Law 5: an advance is not listed.').id;
  write(books, 'advances', {
    id: advanceId,
    advanceId,
    name: fresh.label,
    sessionId,
    characterId,
    target,
    steps,
  });
  if (cost === undefined) return;
  const { rows } = await gm.ask('ledger/list', { holderId: characterId, currency: 'points' });
  const { id } = rows.find((row) => row.advanceId === advanceId) ?? {};
  post(books, sessionId, characterId, 'points', -cost, { id, advanceId });
  if (target.id === 'additional-fate') post(books, sessionId, characterId, 'fate', 1, { advanceId });
}

export function buyAdvance(gm, characterId, offer, [said, sessionId]) {
  const breaksRule = offer.cost > balanceOf(gm.books, characterId, 'points');
  const record = () => advance(gm, sessionId, characterId, offer);
  return gm.do('advances/buy', { characterId, target: offer.target, ...said }, record, { breaksRule });
}

export function refundAdvance(gm, { id, characterId, sessionId }, byRetcon = false) {
  const record = () => strike(gm.books, ({ advanceId }) => advanceId === id);
  if (!byRetcon) return gm.do('advances/refund', { id }, record, { names: [characterId] });
  const session = only(sessionId !== null && listedIn(gm.books, sessionId));
  return retcon(gm, session.id, { kind: 'strikeAdvance', advanceId: id }, record);
}

const borrowing = (name, sign) => (gm, pick) => {
  const { books } = gm;
  const [{ id: holderId }, [said, sessionId], amount] = [
    pick.one(holders(books)),
    occasion(gm, pick),
    pick.number(1, 20),
  ];
  only(sign > 0 || amount <= balanceOf(books, holderId, 'debt'));
  const record = () =>
    ['money', 'debt'].map((currency) => post(books, sessionId, holderId, currency, sign * amount));
  const breaksRule = isShort(books, holderId, 'money', -sign * amount);
  return gm.do(name, { holderId, amount, ...said }, record, { breaksRule });
};

export const ledgerDeeds = {
  'awards/give': deed(8, (gm, pick) => {
    const { books } = gm;
    const session = pick.chance(0.5) ? only(begun(books).at(-1)) : pick.one(begun(books));
    only(session.attendance.some((id) => byId(live(books.characters), id)));
    const everyone = Array.from({ length: pick.number(1, 2) }, () => someGrant(gm, pick));
    const bonuses = pick
      .some(holders(books), 0.15)
      .map(({ id }) => ({ ...someGrant(gm, pick), holderId: id }));
    return giveAwards(gm, session.id, { everyone, bonuses });
  }),

  'awards/setAbsenceRule': deed(3, (gm, pick) => {
    const rule = pick.one(['nothing', 'half', 'full'].filter((each) => each !== gm.books.absence));
    return gm.do('awards/setAbsenceRule', { rule }, () => (gm.books.absence = rule));
  }),

  'retcons/apply: an award': deed(3, (gm, pick) => {
    const given = pick.one(gm.books.awards.filter(({ name }) => name));
    const amount = pick.chance(0.3) ? 0 : pick.number(1, 9);
    return only(amount !== given.amount) && amendAward(gm, given, amount);
  }),

  'awards/payWages': deed(1, async (gm, pick) => {
    const { books } = gm;
    const [{ id: payerId }, [said, sessionId], periods] = [
      pick.one(holders(books)),
      occasion(gm, pick),
      pick.number(1, 3),
    ];
    const { payroll } = await gm.ask('awards/get', { sessionId: only(gm.game.hasWages && sessionId) });
    const crew = payroll.crew.filter(({ id }) => id !== payerId);
    only(crew.length > 0);
    const record = () => {
      const total = crew.reduce(
        (sum, { id, wage }) => sum + post(books, sessionId, id, 'money', wage * periods).amount,
        0,
      );
      post(books, sessionId, payerId, 'money', -total);
    };
    await gm.do('awards/payWages', { payerId, periods, ...said }, record, {
      names: [payerId, ...idsOf(crew)],
    });
  }),

  'ledger/adjust': deed(3, (gm, pick) => {
    const grant = { ...someGrant(gm, pick), amount: pick.one([-3, 2, 20, 500]) };
    return adjust(gm, pick.one(holders(gm.books)).id, grant, occasion(gm, pick));
  }),

  'ledger/transfer': deed(1, (gm, pick) => {
    const { books } = gm;
    const fromId = pick.one(holders(books)).id;
    const toId = pick.one(holders(books).filter(({ id }) => id !== fromId)).id;
    const [{ currency, amount }, [said, sessionId]] = [someGrant(gm, pick), occasion(gm, pick)];
    const record = () => [
      post(books, sessionId, fromId, currency, -amount, { byHand: true }),
      post(books, sessionId, toId, currency, amount, { byHand: true }),
    ];
    const breaksRule = isShort(books, fromId, currency, amount);
    return gm.do('ledger/transfer', { fromId, toId, currency, amount, ...said }, record, { breaksRule });
  }),

  'ledger/correct retcons/apply': deed(3, async (gm, pick) => {
    const { rows } = await gm.ask('ledger/list', { holderId: pick.one(holders(gm.books)).id });
    const row = pick.one(
      rows.filter(({ correctable }) => correctable).map((each) => ({ ...each, name: each.reason })),
    );
    // The model cannot tell whether a row that it has no id for came before a refill.
    only(row.currency !== 'fate' || gm.books.endings.length === 0 || byId(gm.books.entries, row.id));
    const byRetcon = pick.chance(0.3) && ['adjustment', 'spend', 'sale', 'purchase'].includes(row.kind);
    await correct(gm, row, row.standing + (row.amount < 0 ? -1 : 1) * pick.number(1, 5), byRetcon);
  }),

  'ledger/spend': deed(1, (gm, pick) => {
    const { books } = gm;
    const { id: outlayId, currency, price } = pick.one(gm.game.outlays);
    const payers = new Set(Array.from({ length: price ? 1 : 2 }, () => pick.one(finished(books)).id));
    const shares = [...payers].map((characterId) => ({ characterId, amount: price ?? pick.number(1, 3) }));
    const [said, sessionId] = occasion(gm, pick);
    const record = ({ ids }) =>
      shares.forEach(({ characterId, amount }, at) =>
        post(books, sessionId, characterId, currency, -amount, { id: ids[at] }),
      );
    const breaksRule = shares.some(({ characterId, amount }) =>
      isShort(books, characterId, currency, amount),
    );
    return gm.do('ledger/spend', { outlayId, shares, ...said }, record, { breaksRule, names: [...payers] });
  }),

  // Every share is what is due already, unless it was corrected by hand.
  'awards/settle': deed(0.5, async (gm, pick) => {
    const [{ id: characterId }, { id: sessionId }] = [
      pick.one(playerCharacters(gm.books)),
      pick.one(begun(gm.books)),
    ];
    only(!gm.books.entries.some(({ holderId, byHand }) => byHand && holderId === characterId));
    const { everyone } = await gm.ask('awards/get', { sessionId });
    await gm.do('awards/settle', { awardId: only(everyone[0]).id, characterId });
  }),

  'debts/borrow': deed(1, borrowing('debts/borrow', 1)),
  'debts/repay': deed(1, borrowing('debts/repay', -1)),

  'advances/buy retcons/apply': deed(4, async (gm, pick) => {
    const { id } = pick.one(finished(gm.books));
    const [offer, when] = [await someOffer(gm, pick, id), occasion(gm, pick)];
    const [{ sessionId }] = when;
    if (!sessionId || pick.chance(0.5)) return buyAdvance(gm, id, offer, when);
    const change = { kind: 'addAdvance', characterId: id, target: offer.target };
    return retcon(gm, sessionId, change, () => advance(gm, sessionId, id, offer));
  }),

  'advances/refund retcons/apply': deed(2, (gm, pick) => {
    const theirs = gm.books.advances.filter(({ characterId }) => byId(finished(gm.books), characterId));
    return refundAdvance(gm, pick.one(theirs), pick.chance(0.5));
  }),

  'dice/roll dice/spendAfter': deed(1, async (gm, pick) => {
    const { books, game } = gm;
    const [{ id: characterId }, boost] = [pick.one(finished(books)), pick.one(Object.keys(game.boosts))];
    const spending = (currency) => [
      () => post(books, currentId(books), characterId, currency, -1),
      { names: [characterId], breaksRule: isShort(books, characterId, currency, 1) },
    ];
    const check = {
      characterId,
      pool: { label: 'Luck', modifiers: [{ label: 'Luck', dice: 3, pips: 0 }] },
      difficulty: 3,
    };
    if (!game.reroll || pick.chance(0.5))
      return gm.do('dice/roll', { ...check, spend: { [boost]: 1 } }, ...spending(game.boosts[boost]));
    const { id } = await gm.do('dice/roll', check);
    return gm.do('dice/spendAfter', { id, boost: game.reroll.id }, ...spending(game.reroll.currency));
  }),
};
