import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { query, task } from '../endpoint.ts';
import { stepsOf, travel } from './steps.ts';

const oneStep = z.strictObject({ id: z.int(), along: z.array(z.int()).default([]) });

export const historyHandlers = {
  'history/list': query({
    summary: 'Lists the undo steps, newest first.',
    input: z.strictObject({}),
    run: stepsOf,
  }),

  'history/undo': task({
    summary: 'Undoes the latest step.',
    input: z.strictObject({}),
    run: (file, _, writer) => writer.outsideHistory(() => ({ label: file.history.undo() })),
  }),

  'history/redo': task({
    summary: 'Redoes the step that was undone last.',
    input: z.strictObject({}),
    run: (file, _, writer) => writer.outsideHistory(() => ({ label: file.history.redo() })),
  }),

  'history/undoStep': task({
    summary:
      'Undoes the given step, if `along` names every later one. If not, it only returns those, as `inTheWay`.',
    input: oneStep,
    run: (file, input, writer) => writer.outsideHistory(() => travel(file, 'undo', input)),
  }),

  'history/redoStep': task({
    summary:
      'Redoes the given step, if `along` names every earlier one that is undone. If not, it only returns those.',
    input: oneStep,
    run: (file, input, writer) => writer.outsideHistory(() => travel(file, 'redo', input)),
  }),

  'history/goTo': task({
    summary: 'Undoes or redoes until the given step is the latest one in force.',
    input: z.strictObject({ id: z.int() }),
    run: (file, { id }, writer) =>
      writer.outsideHistory(() => {
        if (!file.get('SELECT 1 FROM _steps WHERE id = ?', id))
          throw new Refusal('That step is no longer in the history.');
        while (file.get('SELECT 1 FROM _steps WHERE id > ? AND NOT undone', id)) file.history.undo();
        while (file.get('SELECT 1 FROM _steps WHERE id <= ? AND undone', id)) file.history.redo();
        return null;
      }),
  }),
};
