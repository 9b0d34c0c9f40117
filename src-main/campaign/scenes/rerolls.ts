import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { sceneName, type Attempt, type SceneCheck } from '#shared/scenes.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { sessions } from '../sessions/sessions.ts';
import { canRevise, harmedIn, reviseAttempt } from './attempts.ts';
import { understand } from './checks.ts';
import { sceneChecks, scenes } from './scenes.ts';

const holds = ({ rollIds }: Attempt, rollId: Id): boolean => Object.values(rollIds).includes(rollId);

function checkWith(file: CampaignFile, rollId: Id): SceneCheck | undefined {
  return sceneChecks
    .where(file, 'instr(attempts, ?)', String(rollId))
    .find(({ attempts }) => attempts.some((attempt) => holds(attempt, rollId)));
}

/** The rolls made for the same scene check as this one, of everyone whose result can still be revised. */
export function rollsBeside(file: CampaignFile, rollId: Id): Id[] {
  return (checkWith(file, rollId)?.attempts ?? [])
    .filter((attempt) => canRevise(file, attempt))
    .flatMap(({ rollIds }) => Object.values(rollIds));
}

/** Brings a scene check, and the harm that it did, into line with a roll of it that has been changed. */
export function followRoll(file: CampaignFile, rollId: Id): void {
  const check = checkWith(file, rollId);
  if (!check) return;
  const typed = understand(file, check);
  const scene = scenes.find(file, check.sceneId);
  const reason = typed.purpose || sceneName(scene ?? { title: '' });
  const attempts = check.attempts.map((attempt) =>
    holds(attempt, rollId) ? reviseAttempt(file, typed, attempt, reason) : attempt,
  );
  const home = scene && sessions.find(file, scene.sessionId);
  if (home?.state === 'planned' && harmedIn(attempts) > harmedIn(check.attempts))
    throw new Refusal(`That would harm someone, and session ${home.number} has not started. Start it first.`);
  sceneChecks.update(file, check.id, { attempts });
}
