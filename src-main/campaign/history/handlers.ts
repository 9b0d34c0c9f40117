import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { query, task } from '../endpoint.ts';

interface StepRow {
  id: number;
  label: string;
  at: string;
  undone: number;
}

export const historyHandlers = {
  'history/list': query({
    summary: 'Lists the undo steps, newest first.',
    input: z.strictObject({}),
    run: (file) =>
      file
        .all<StepRow>('SELECT id, label, at, undone FROM _steps ORDER BY id DESC')
        .map((step) => ({ ...step, undone: step.undone === 1 })),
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
