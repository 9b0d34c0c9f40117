import { dispatch } from '#main/api/dispatch.ts';
import { discard, openCopy } from './games.ts';
import { byId, emptyBooks, PARTY } from './model/books.ts';
import { standingNow, standingOf } from './model/standing.ts';
import { settleEstates } from './model/succession.ts';
import { standingOnScreen } from './reading.ts';

/** The commands that a query of their own shows first. */
const PREVIEWS = {
  'retcons/apply': ({ reason: _, ...input }) => ['retcons/preview', input],
  'replacements/apply': (input) => ['replacements/preview', input],
  'missions/end': (input) => ['missions/previewEnd', input],
  'wrapUp/apply': (input) => ['wrapUp/preview', input],
};

/** The lines that a report has to own up to. */
const EFFECT = /^(?<whose>[^:]+): (balance|rating|feature|condition|status|owns|borrows|damage|allowance)\b/;

/** A law is broken. The message ends with the calls that led to it. */
export class Breach extends Error {
  constructor(gm, what) {
    super(`${gm.game.id}: ${what}\n\n${gm.calls.join('\n')}\n`);
  }
}

/** A GM with a campaign open, and the model's books beside it. */
export class Gm {
  /** Every call so far, as `muster call` would take it. */
  calls = [];
  /** The campaign has a change that the books have not yet. */
  isMidway = false;

  constructor(game, tally, path = game.path) {
    this.game = game;
    this.tally = tally;
    this.workspace = openCopy(path);
    this.books = emptyBooks(game.magazines);
    /** What lies on the desk outside the campaign: printed sheets, files once imported, the fight under way. */
    this.desk = { sheets: [], files: [], fight: null, prices: {} };
  }

  [Symbol.dispose]() {
    discard(this.workspace);
  }

  /** Another GM, with a copy of everything as it is now. */
  twin(heading) {
    const twin = new Gm(this.game, this.tally, this.workspace.file.path);
    twin.books = structuredClone(this.books);
    twin.desk = structuredClone(this.desk);
    twin.calls = [...this.calls, `# ${heading}`];
    return twin;
  }

  insist(condition, otherwise) {
    if (!condition) throw new Breach(this, otherwise);
    return condition;
  }

  ask = async (name, input = {}) => {
    const reply = await dispatch(this.workspace, { name, input });
    this.insist(reply.ok, `${name} ${JSON.stringify(input)} gives no answer: ${reply.error}`);
    return reply.result;
  };

  /** Sends a command as a screen does, agreeing to whatever it shows and giving a reason when asked for one. */
  async #send(name, input, asked) {
    const seen = { ids: [], rules: [], asked: false };
    if (asked.preview ?? PREVIEWS[name]) {
      const {
        effects = [],
        notes = [],
        warnings = [],
      } = asked.preview ?? (await dispatch(this.workspace, this.#preview(name, input))).result ?? {};
      seen.ids.push(...effects.map(({ id }) => id));
      seen.rules.push(...warnings, ...notes);
    }
    let call = { name, input, shown: [] };
    for (let tries = 0; ; tries++) {
      const reply = await dispatch(this.workspace, call);
      if (reply.ok || tries === 3 || !['effects', 'rule'].includes(reply.kind)) return { reply, seen };
      seen.ids.push(...(reply.report?.effects ?? []).map(({ id }) => id));
      seen.rules.push(reply.error, ...(reply.report?.warnings ?? []));
      seen.asked ||= reply.kind === 'rule';
      if (reply.kind === 'rule' && asked.meekly) return { reply, seen };
      call = { name, input: seen.asked ? { ...input, override: 'I say so' } : input, shown: reply.shown };
    }
  }

  #preview(command, given) {
    const [name, input] = PREVIEWS[command](given);
    return { name, input };
  }

  /**
   * Does one thing in the campaign, and has `record` write it in the books.
   * - `names`: whose books the button says that it changes. Left out, it is every id in the input and the result.
   * - `breaksRule`: it must not go through without a reason. `keepsRules`: it must.
   * - `mayRefuse`: a refusal is as good as changing nothing. `meekly` gives no reason either.
   */
  async do(name, input, record, asked = {}) {
    const { file } = this.workspace;
    const lastId = file.get('SELECT last FROM _sequence').last;
    const before = record && standingNow(this.books, this.game);
    const { reply, seen } = await this.#send(name, input, asked);
    const outcome = reply.ok ? (reply.result?.id ?? '') : 'refused';
    const said = asked.told ?? JSON.stringify(seen.asked ? { ...input, override: 'I say so' } : input);
    this.calls.push(`${name} ${said}${outcome && ` → ${outcome}`}`);
    if (!reply.ok && reply.kind !== 'fault' && (asked.mayRefuse || asked.meekly)) return undefined;
    this.insist(reply.ok, `Law 5: ${name} is refused: ${reply.error}`);
    this.tally.played.add(name);
    this.isMidway = true;
    this.insist(seen.asked || !asked.breaksRule, `Law 4: ${name} broke a rule without asking for a reason.`);
    this.insist(
      !seen.asked || !asked.keepsRules,
      `${name} asks for a reason, and breaks no rule: ${seen.rules[0]}`,
    );
    for (const { problem } of file.all('SELECT problem FROM overrides WHERE id > ?', lastId)) {
      const unseen = problem
        .split(/(?<=\.) /)
        .find((rule) => !seen.rules.some((each) => each.includes(rule)));
      this.insist(!unseen, `Law 4: ${name} overrode a rule that it had not shown: ${unseen}`);
    }
    await record?.(reply.result);
    settleEstates(this.books);
    this.isMidway = false;
    const names = asked.names ?? [...Object.values(input), reply.result?.id];
    if (record) this.#mindEffects(name, before, [...names, ...seen.ids]);
    return reply.result ?? true;
  }

  #mindEffects(command, before, ids) {
    const { characters, vehicles, missions } = this.books;
    const records = [{ id: PARTY, name: 'The party' }, ...characters, ...vehicles, ...missions];
    const shown = ids.map((id) => byId(records, id)?.name);
    const after = standingNow(this.books, this.game);
    const exists = (lines, whose) =>
      whose === 'The party' || lines.keys().some((line) => line.startsWith(`${whose}:`));
    const changes = before.against(after);
    // An allowance follows its team as a pool follows a wound. What is drawn from it, or goes with a deletion, is an effect.
    const draws = command.endsWith('/delete') || changes.some(([line]) => line.startsWith('Request'));
    for (const [line, was, now] of changes.filter(([line]) => draws || !line.endsWith('allowance'))) {
      const whose = EFFECT.exec(line)?.groups.whose;
      if (!whose || shown.includes(whose) || !exists(before, whose) || !exists(after, whose)) continue;
      this.hidden ??= `Law 4: ${command} did not show that it changes “${line}” from ${was ?? 0} to ${now ?? 0}.`;
    }
  }

  /** The screens must say what the model says. Only then is what the model saw change known to have changed. */
  async compare() {
    const differences = standingOf(this.books, this.game).against(await standingOnScreen(this));
    const lines = differences.map(
      ([line, due, shown]) => `${line} should be ${due ?? 'none'}, and is ${shown ?? 'none'}`,
    );
    this.insist(lines.length === 0, `The books are wrong.\n${lines.slice(0, 8).join('\n')}`);
    this.insist(!this.hidden, this.hidden);
  }
}
