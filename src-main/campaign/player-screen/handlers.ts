import { z } from 'zod';
import { pictureHash } from '#shared/notebook.ts';
import { shownSchema } from '#shared/player-screen.ts';
import type { FileResult } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { query, task } from '../endpoint.ts';
import { missingPicture, pictureCopy } from '../pictures/pictures.ts';
import { showingNow, showingOf, showsPicture } from './showing.ts';
import { shown } from './shown.ts';

/** The players' window can call the queries named `playerScreen/view…`, and nothing else. */
export const playerScreenHandlers = {
  'playerScreen/show': task({
    summary: 'Sends one thing to the player screen, or with null clears it. It is not an undo step.',
    input: z.strictObject({ shown: shownSchema.nullable() }),
    run: (file, input, writer) =>
      writer.outsideHistory(() => {
        if (input.shown && !showingOf(file, input.shown))
          throw new Refusal(`There is no such ${input.shown.kind} to show.`);
        shown.set(file, input.shown);
        return null;
      }),
  }),

  'playerScreen/shown': query({
    summary: 'Says which record the player screen has been sent.',
    input: z.strictObject({}),
    run: (file) => shown.get(file),
  }),

  'playerScreen/view': query({
    summary: 'Gives what the player screen shows, as players may see it.',
    input: z.strictObject({}),
    run: showingNow,
  }),

  'playerScreen/viewPicture': query({
    summary: 'Returns a picture, only while the player screen shows it.',
    input: z.strictObject({ hash: pictureHash }),
    run(file, { hash }): FileResult {
      const { mime, bytes } =
        (showsPicture(showingNow(file), hash) ? pictureCopy(file, hash, 'full') : undefined) ??
        missingPicture();
      return { fileName: 'picture', mime, bytes };
    },
  }),
};
