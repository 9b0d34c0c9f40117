import seedrandom from 'seedrandom';
import { dispatch } from '#main/api/dispatch.ts';
import { api } from '#main/api/table.ts';
import { inputSchemaOf, RandomInput } from '#test/support/random-input.ts';
import { benchSeed, generateCampaign } from './campaigns.ts';
import { ms, percentile, percentileOf, slowest, type Measurement, type Times } from './measure.ts';

const TRIES = 60;
const RUNS = 3;
/** Jobs that show progress, and have benchmarks of their own. */
const JOBS = /^(print\/(pdf|markPrinted)|export\/campaign|import\/run|forecast\/run|campaign\/check)$/;
/** What these make is kept, so that the commands after them have something to work on. */
const ADDS = /\/(create|add\w*|buy|borrow|issue|request|roll|give)$/;

const endpoints = Object.entries(api)
  .filter(([name, { kind }]) => kind !== 'action' && !JOBS.test(name))
  .map(([name, endpoint]) => ({ name, kind: endpoint.kind, schema: inputSchemaOf(endpoint) }));

/** The records with the longest histories, by the fields and nouns that stand for them. */
function busiest(file) {
  const last = (rows) => file.get(`SELECT max(id) AS id FROM ${rows}`).id;
  const [pc, session, mission] = [`characters WHERE kind = 'pc'`, 'sessions', 'missions'].map(last);
  return {
    fields: { characterId: pc, holderId: pc, sessionId: session, missionId: mission },
    nouns: {
      characters: pc,
      standings: pc,
      sessions: session,
      missions: mission,
      fights: last('encounters'),
    },
  };
}

async function timeEndpoints(size): Promise<Record<'queries' | 'commands', Times>> {
  const { workspace } = await generateCampaign(size);
  const inputs = new RandomInput(workspace.file, seedrandom.alea(benchSeed));
  const { fields, nouns } = busiest(workspace.file);

  /** Undoes whatever it changed, so that every call meets the same campaign. */
  async function attempt(name, input) {
    const before = process.cpuUsage();
    const reply = await dispatch(workspace, { name, input });
    if (!reply.result?.bytes) JSON.stringify(reply);
    const { user, system } = process.cpuUsage(before);
    if (reply.step) await dispatch(workspace, { name: 'history/undo' });
    return { reply, time: (user + system) / 1000 };
  }

  /** It tries the least input first, because a list with no filter is the longest. */
  async function acceptedInput({ name, schema }) {
    const [noun] = name.split('/');
    for (let tries = 0; tries < TRIES; tries++) {
      const input = inputs.inputFor(schema, noun);
      for (const field of Object.keys(input)) {
        if (tries < 3 && !schema.required?.includes(field)) Reflect.deleteProperty(input, field);
        else if (tries < TRIES / 6)
          input[field] = (field === 'id' ? nouns[noun] : fields[field]) ?? input[field];
      }
      const { reply } = await attempt(name, input);
      inputs.learnFrom(noun, input, reply);
      if (reply.ok) return input;
    }
  }

  const times = { queries: new Map(), commands: new Map() };
  for (const endpoint of endpoints) {
    const input = await acceptedInput(endpoint);
    if (!input) continue;
    const taken = [];
    for (let run = 0; run < RUNS; run++) taken.push((await attempt(endpoint.name, input)).time);
    taken.sort((a, b) => a - b);
    times[endpoint.kind === 'query' ? 'queries' : 'commands'].set(endpoint.name, percentile(taken, 50));
    if (!ADDS.test(endpoint.name)) continue;
    const reply = await dispatch(workspace, { name: endpoint.name, input });
    inputs.learnFrom(endpoint.name.split('/')[0], input, reply);
  }
  workspace.show(null);
  return times;
}

export async function measure(): Promise<Measurement[]> {
  const [usual, large] = [await timeEndpoints('usual'), await timeEndpoints('large')];
  return Object.entries(large).map(([kind, times]) => {
    const all = endpoints.filter((each) => (each.kind === 'query') === (kind === 'queries'));
    const p95 = percentileOf(times, 95);
    return {
      work: `The API’s ${kind} on a large campaign, CPU time: ${times.size} of ${all.length} took a random input`,
      budget: 'p95 ≤ 25 ms, half of a click’s',
      result: `p95 ${ms(p95)}, median ${ms(percentileOf(times, 50))}; slowest ${slowest(times).slice(0, 3).join(', ')}`,
      baseline: `p95 ${ms(percentileOf(usual[kind], 95))} on the usual campaign`,
      met: p95 <= 25,
      details: [
        ...slowest(times, usual[kind]),
        `Not timed: ${all.flatMap(({ name }) => (times.has(name) ? [] : name)).join(' ')}`,
      ],
    };
  });
}
