import { untrack } from 'svelte';
import { BATCH, type Forecast, type ForecastSubject } from '#shared/forecast.ts';
import type { Reply } from '#shared/protocol.ts';
import { send } from '#renderer/api/connection.svelte.ts';

/** How long one request should take. It bounds the wait for a newer estimate, and the work wasted on cancel. */
const SLICE_MILLISECONDS = 250;

/** Forecasts take turns, so that they never use up the connections that the rest of the window needs. */
let turn: Promise<unknown> = Promise.resolve();

/** Asks for ever more runs, and hands over each estimate, until there are enough or `wanted` says to stop. */
export async function refine(
  subject: ForecastSubject,
  total: number,
  wanted: () => boolean,
  report: (reply: Reply<Forecast>) => void,
): Promise<void> {
  for (let runs = 0, more = BATCH; runs < total;) {
    const asked = (runs = Math.min(total, runs + more));
    let began = 0;
    const asking = turn.then(() => {
      began = performance.now();
      return wanted() ? send('forecast/run', { ...subject, runs: asked }) : null;
    });
    turn = asking;
    const reply = await asking;
    if (!reply || !wanted()) return;
    report(reply);
    if (!reply.ok) return;
    const pace = Math.min(4, SLICE_MILLISECONDS / (performance.now() - began));
    more = BATCH * Math.max(2, Math.round((more * pace) / BATCH));
  }
}

export interface Forecasting {
  /** The latest estimate. After an edit it is `outdated` until the first new one comes. */
  readonly value: Forecast | undefined;
  readonly error: string | undefined;
  readonly outdated: boolean;
  readonly running: boolean;
  stopped: boolean;
}

/** A forecast that starts again whenever its subject, or the `stamp` of the fight, changes. */
export function forecasting(
  ask: () => { subject: ForecastSubject; runs: number; stamp: string },
): Forecasting {
  const state = $state<{ -readonly [Field in keyof Forecasting]: Forecasting[Field] }>({
    value: undefined,
    error: undefined,
    outdated: false,
    running: false,
    stopped: false,
  });
  const question = $derived(JSON.stringify(ask()));
  let answered = '';

  $effect(() => {
    const asked = question;
    const { subject, runs } = JSON.parse(asked) as ReturnType<typeof ask>;
    let wanted = !state.stopped;
    state.outdated = asked !== answered;
    state.running = wanted;
    const report = (reply: Reply<Forecast>): void => {
      answered = asked;
      state.outdated = false;
      state.value = reply.ok ? reply.result : undefined;
      state.error = reply.ok ? undefined : reply.error;
    };
    void untrack(() => refine(subject, runs, () => wanted, report)).then(
      () => wanted && (state.running = false),
    );
    return () => (wanted = false);
  });
  return state;
}
