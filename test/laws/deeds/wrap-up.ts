import { only } from '../choices.ts';
import { byId, live, post, write } from '../model/books.ts';
import { currentId, openSession } from '../model/calendar.ts';
import { asPlayedIn, missionPlayedIn } from '../model/endings.ts';
import { fire, heldBy, lose, stacksAfter } from '../model/gear.ts';
import { mark, tick } from '../model/party.ts';
import { attach, hasLapsed, lapse, missionOf, stateOf } from '../model/support.ts';
import { damageOf, isWreck } from '../model/vehicles.ts';
import { advance, award, someGrant, someOffer } from './ledger.ts';
import { couldHappen, deed, dateOf, finished, freeDay } from './picking.ts';
import { addSession, playSession } from './sessions.ts';
import { addRequest, grant } from './support.ts';
import { tracksOf } from './vehicles.ts';

/** A stack that its item's name picks out. */
function namedStack({ books, game }, pick, id, wanted) {
  const held = heldBy(books, id).map((stack) => ({ ...stack, name: byId(game.catalog, stack.itemId).name }));
  const everHeld = stacksAfter(books).filter(({ holderId }) => holderId === id);
  const isAlone = ({ name }) =>
    !/[,;]/.test(name) &&
    everHeld.filter(({ itemId }) => byId(game.catalog, itemId).name === name).length === 1;
  return pick.one(held.filter((stack) => isAlone(stack) && wanted(stack)));
}

/** What one cell of a row might say: its column, its text, and what to write down for a session. */
const CELLS = {
  wound({ books, game }, pick, id) {
    const { id: track, levels } = pick.one(game.tracks);
    const level = pick.one(levels);
    return ['wounds', level.name, (session) => mark(books, session.id, id, track, level.id)];
  },
  death: ({ books }, _, id) => ['wounds', 'dead', (session) => mark(books, session.id, id, 'status', 'dead')],
  damage({ books }, pick, id) {
    const [vehicle, another] = live(books.vehicles).filter(({ pilotId }) => pilotId === id);
    const { id: part, name, most } = pick.one(tracksOf(only(!another && vehicle)));
    only(!books.damage.some((each) => each.vehicleId === vehicle.id && each.part === 'wreck' && each.harm));
    only(!isWreck(books, vehicle) && (damageOf(books, vehicle)[part] ?? 0) < most);
    const record = (session) =>
      write(books, 'damage', { sessionId: session.id, vehicleId: vehicle.id, part, harm: 1 });
    return ['wounds', `${name} 1`, record];
  },
  rounds(gm, pick, id) {
    const stack = namedStack(gm, pick, id, ({ itemId, spent }) => spent < gm.books.magazines[itemId]);
    return [
      'ammunition',
      `${stack.name} 1`,
      (session, books = gm.books) => fire(books, session.id, stack, 1),
    ];
  },
  loss(gm, pick, id) {
    const stack = namedStack(gm, pick, id, () => true);
    return ['losses', stack.name, (session, books = gm.books) => lose(books, session.id, stack, 1)];
  },
  money: ({ books }, _, id) => ['spent', 'money 2', (session) => post(books, session.id, id, 'money', -200)],
  fate: ({ books, game }, _, id) =>
    only(game.freshStart) && ['spent', 'fate', (session) => post(books, session.id, id, 'fate', -1)],
  async advance(gm, pick, id) {
    const offer = await someOffer(gm, pick, id);
    return ['spent', offer.target.id.replaceAll('-', ' '), (session) => advance(gm, session.id, id, offer)];
  },
  support(gm, pick, characterId) {
    const { books, game, desk } = gm;
    const { id: supportId, name } =
      only(!desk.fight && !books.missions.some(({ deleted }) => deleted)) && pick.one(game.supports);
    async function record({ id: sessionId }) {
      const own = byId(live(books.missions), byId(books.sessions, sessionId).missionId);
      const missionId = missionPlayedIn(books, sessionId)?.id ?? null;
      const listed = await gm.ask('support/list');
      const isOnCall = (each, mission = missionOf(books, each)) =>
        stateOf(books, each) === 'granted' &&
        (mission
          ? mission === own || mission.id === missionId
          : !missionId || each.sessionId === sessionId || !game.hasAllowance);
      let request = live(books.requests).find(
        (each) =>
          each.supportId === supportId &&
          (isOnCall(each) || (hasLapsed(game, each) && each.missionId === missionId)),
      );
      if (!request) {
        const { id } = listed.find((each) => !byId(books.requests, each.id)) ?? {};
        request = addRequest(gm, sessionId, {
          id,
          name: pick.name('Request'),
          characterId,
          supportId,
          missionId,
          outside: !missionId && sessionId !== currentId(books),
        });
        grant(gm, sessionId, request);
      }
      request.decision = 'granted';
      attach(books, request);
      request.calls.push({ id: byId(listed, request.id)?.calls.at(-1)?.id, sessionId });
      lapse(books, request);
    }
    return ['supports', name, record];
  },
};

async function wrapUp(gm, pick) {
  const { books } = gm;
  const existing = pick.chance(0.5) ? pick.one(live(books.sessions)) : undefined;
  only(
    existing
      ? existing.state !== 'planned' || !openSession(books)
      : books.sessions.length < 6 && !openSession(books),
  );
  const [name, day] = existing ? [existing.name, existing.day] : [pick.name('Night'), freeDay(gm, pick)];
  const which = existing ? { sessionId: existing.id } : { date: dateOf(day) };
  const grid = (await gm.ask('wrapUp/grid', which)).rows.filter(({ id }) => byId(finished(books), id));
  const { id: characterId } = pick.one(grid);
  const [column, text, recordCell] = await CELLS[pick.one(Object.keys(CELLS))](gm, pick, characterId);
  const tryCell = (copy) => {
    const session = byId(copy.sessions, existing?.id) ?? addSession(copy, { id: -1, day, state: 'played' });
    recordCell(Object.assign(session, { state: 'played' }), copy);
  };
  only(!['ammunition', 'losses'].includes(column) || couldHappen(books, tryCell));
  const rows = grid.map(({ id }) => ({
    characterId: id,
    present: id === characterId || pick.chance(0.7),
    ...(id === characterId && { cells: { [column]: text } }),
  }));
  const everyone = [someGrant(gm, pick)];
  async function record({ id }) {
    const session = existing ?? addSession(books, { id, name, day, state: 'played' });
    playSession(books, session, 'played');
    for (const row of rows) tick(books, session, row.characterId, row.present);
    await asPlayedIn(books, id, async () => {
      // Those who fell that evening have no share of its awards.
      await recordCell(session);
      award(books, id, { everyone });
    });
  }
  await gm.do('wrapUp/apply', { ...which, title: name, everyone, rows }, record, { names: [] });
}

export const wrapUpDeeds = { 'wrapUp/apply': deed(8, wrapUp) };
