import { api } from '#main/api/table.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';

const SESSIONS_A_MISSION = 4;
const SESSIONS_A_FIGHT = 5;
const SKILLS = 'dodge gunnery melee pilot-gear search small-arms'.split(' ');

function patrol(personId) {
  return {
    values: { gap: 25 },
    sides: [
      { name: 'The party', team: 0, players: true },
      { name: 'Patrol', team: 1 },
    ],
    groups: [
      { side: 0, who: { from: 'party' } },
      { side: 1, who: { from: 'library', personId, count: 4 } },
    ],
  };
}

/**
 * Plays weekly sessions with the GM's own commands: missions, scenes, rolls, support, kit, vehicles, fights,
 * awards and advances. The last is left open, in the middle of a fight. Returns their ids.
 */
export function playSessions(file, count, words, { cast, party, names, handouts }) {
  const { pick, some, name, sentence } = words;
  const { content, currencies } = rulesOf(file);
  const anyOf = (kind) => pick([...content[kind].keys()]);
  const prose = (sentences) => `${some(sentences, sentence).join(' ')} [[${pick(names)}]]`;
  const currency = currencies.find(({ kind }) => kind === 'points').id;

  function run(command, input, override) {
    const { input: schema, run } = api[command];
    return run(file, schema.parse(override ? { ...input, override } : input)).result;
  }
  const insist = (command, input) => run(command, input, 'Agreed at the table');

  function prepare(sessionId, missionId) {
    const encounter = { name: name(), notes: prose(2), sessionId, missionId, setup: patrol(anyOf('people')) };
    const encounterId = run('encounters/create', encounter).id;
    const scenes = some(4, (at) =>
      run('scenes/create', {
        sessionId,
        title: name(),
        readAloud: sentence(),
        notes: prose(3),
        castIds: [pick(cast).id],
        checks: ['Search 15'],
        encounterIds: at === 2 ? [encounterId] : [],
      }),
    );
    return { encounterId, scenes };
  }

  function play(sessionId, missionId) {
    some(8, () => run('log/add', { sessionId, text: sentence() }));
    some(3, () => run('dice/rollCode', { code: '3D+1', difficulty: 10 }));
    const request = { characterId: pick(party), sessionId, missionId };
    const { id } = insist('support/request', { ...request, supportId: anyOf('supports'), grant: true });
    insist('support/use', { id, sessionId });
    const refused = run('support/request', { ...request, itemId: anyOf('items') });
    run('support/refuse', { id: refused.id, sessionId, reason: sentence() });
    const found = run('equipment/add', { holderId: pick(party), itemId: anyOf('items'), sessionId });
    run('handouts/give', { ids: handouts.splice(0, 1), sessionId });
    run('timeline/add', { name: name(), body: sentence(), sessionId });
    return found.id;
  }

  some(party.length, () => run('players/create', { name: name() }));
  for (const { id } of cast.filter((_, at) => at < party.length || at % 10 === 0))
    insist('vehicles/create', { modelId: anyOf('vehicles'), name: name(), pilotId: id });

  let missionId;
  return some(count, (at) => {
    if (at % SESSIONS_A_MISSION === 0) {
      missionId = run('missions/create', { name: name(), briefing: prose(4) }).id;
      run('clocks/create', { name: name() });
    }
    const date = new Date(Date.UTC(2005, 0, 1 + at * 7)).toISOString().slice(0, 10);
    const sessionId = run('sessions/create', { title: name(), date, state: 'open', missionId }).id;
    const { encounterId, scenes } = prepare(sessionId, missionId);
    const foundId = play(sessionId, missionId);
    const last = at === count - 1;
    if ((at + 1) % SESSIONS_A_FIGHT === 0) {
      const id = encounterId;
      run('fights/start', { id });
      // The party must live to see the next session, so no fight is played out.
      run('fights/play', { id, move: { kind: 'auto', until: 'turn' } });
      if (!last) run('fights/abandon', { id });
    }
    if (last) return sessionId;

    for (const { id } of scenes) run('scenes/setState', { id, state: 'played' });
    if (at % 5 > 0) run('equipment/lose', { id: foundId, sessionId });
    run('awards/give', { sessionId, everyone: [{ currency, amount: 4, reason: name() }] });
    const characterId = pick(party);
    insist('advances/buy', { characterId, target: { kind: 'rating', id: pick(SKILLS) } });
    run('sessions/edit', { id: sessionId, changes: { recap: prose(4), recapShared: true } });
    if ((at + 1) % SESSIONS_A_MISSION === 0) run('missions/end', { id: missionId, outcome: 'won' });
    run('sessions/end', { id: sessionId });
    return sessionId;
  });
}
