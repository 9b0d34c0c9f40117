import { holders } from './deeds/picking.ts';
import { balancesOf } from './model/balances.ts';
import { byId, live, sum } from './model/books.ts';
import { begun, listedIn } from './model/calendar.ts';

import { inPlay, noticeable, playerCharacters } from './model/party.ts';

/** Every balance is explained by the rows of its ledger, and each of those can be put right. */
async function checkLedgers(gm) {
  for (const { id: holderId, name } of holders(gm.books)) {
    const { rows } = await gm.ask('ledger/list', { holderId, limit: 10_000 });
    for (const [currency, balance] of Object.entries(balancesOf(gm.books, holderId))) {
      const listed = sum(
        rows.filter((row) => row.currency === currency),
        'amount',
      );
      gm.insist(listed === balance, `Law 5: ${name}’s ledger explains ${listed} of ${balance} ${currency}.`);
    }
    for (const { id, bought, advanceId } of gm.books.entries.filter(
      (entry) => entry.id && entry.holderId === holderId,
    )) {
      const row = byId(rows, id);
      const canMend = bought ? row?.returnable : advanceId ? row?.advanceId : row?.correctable;
      gm.insist(canMend, `Law 5: row ${id} of ${name}’s ledger cannot be put right.`);
    }
  }
}

/** A session's Awards and Retcon tabs list what counts in it, a deleted session's facts included. */
async function checkSession(gm, session) {
  const { books, ask } = gm;
  const here = (facts, whose = () => true) =>
    facts.filter(
      (fact) => fact.sessionId !== null && listedIn(books, fact.sessionId) === session && whose(fact),
    );
  const theirs = ({ characterId, holderId }) => byId(holders(books), characterId ?? holderId);
  const { everyone } = await ask('awards/get', { sessionId: session.id });
  const tab = await ask('retcons/get', { sessionId: session.id });
  const lists = [
    ['awards on the Awards tab', everyone, here(books.awards)],
    ['awards', tab.everyone, here(books.awards)],
    ['advances', tab.advances, here(books.advances, theirs)],
    ['purchases', tab.purchases, here(books.entries, (entry) => entry.bought && theirs(entry))],
    ['changes of condition', tab.conditions, here(noticeable(books), theirs)],
  ];
  for (const [what, listed, due] of lists)
    gm.insist(
      listed.length >= due.length,
      `Law 5: ${session.name} lists ${listed.length} of its ${due.length} ${what}.`,
    );
}

/** Whoever holds something can be given more, and whoever left play is on the timeline. */
async function checkPeople(gm) {
  const { books, ask } = gm;
  const timeline = await ask('timeline/list');
  for (const { id, name } of holders(books))
    gm.insist(
      byId(await ask('equipment/holders', { including: id }), id),
      `Law 5: ${name} is not among the holders of equipment.`,
    );
  for (const { id, name } of playerCharacters(books).filter((each) => !inPlay(books, each.id)))
    gm.insist(
      timeline.some(({ characterId }) => characterId === id),
      `Law 5: the timeline does not say what became of ${name}.`,
    );
}

/** Law 5: whatever counts in the books is on a screen that can correct it. */
export async function checkListed(gm) {
  const { books, ask } = gm;
  await checkLedgers(gm);
  for (const session of begun(books)) await checkSession(gm, session);
  await checkPeople(gm);
  const deleted = await ask('deleted/list');
  const { characters, sessions, missions, vehicles, requests } = books;
  const records = [characters, sessions, missions, vehicles, requests].flat();
  for (const { id, name } of records.filter((record) => !live(records).includes(record)))
    gm.insist(byId(deleted, id), `Law 5: ${name} cannot be brought back.`);
  const { problems } = await ask('campaign/check');
  gm.insist(problems.length === 0, `The campaign fails its check: ${JSON.stringify(problems)}`);
}
