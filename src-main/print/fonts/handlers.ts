import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { command, done, query } from '#main/campaign/endpoint.ts';
import { addedFonts, storeFont } from './added.ts';

export const fontHandlers = {
  'fonts/list': query({
    summary: 'Lists the fonts that were added to the campaign.',
    input: z.strictObject({}),
    run: (file) => addedFonts.get(file),
  }),

  'fonts/add': command({
    summary:
      'Adds a TrueType or OpenType font, given in base64, for characters that the built-in fonts lack.',
    input: z.strictObject({ data: z.string() }),
    run(file, { data }) {
      const font = storeFont(file, Buffer.from(data, 'base64'));
      const fonts = addedFonts.get(file);
      if (fonts.some(({ hash }) => hash === font.hash))
        throw new Refusal(`${font.name} is already in this campaign.`);
      addedFonts.set(file, [...fonts, font]);
      return done(`Add the font ${font.name}`, font);
    },
  }),

  'fonts/remove': command({
    summary: 'Stops printing with an added font.',
    input: z.strictObject({ hash: z.string() }),
    run(file, { hash }) {
      const fonts = addedFonts.get(file);
      const font = fonts.find((added) => added.hash === hash);
      if (!font) throw new Refusal('That font is not in this campaign.');
      addedFonts.set(
        file,
        fonts.filter((added) => added !== font),
      );
      return done(`Remove the font ${font.name}`);
    },
  }),
};
