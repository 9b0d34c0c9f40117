import { z } from 'zod';
import { query } from '#main/campaign/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Report } from '#shared/report.ts';
import { endpointNamed } from '../dispatch.ts';
import { reportOn } from '../showing.ts';

export const effectHandlers = {
  'effects/preview': query({
    summary:
      'Shows what any command would change in the books, and the rules that it breaks. It changes nothing.',
    input: z.strictObject({ name: z.string(), input: z.record(z.string(), z.unknown()).default({}) }),
    run(file, { name, input }): Report {
      const command = endpointNamed(name);
      if (command.kind !== 'command') throw new Refusal(`"${name}" is not a command, so it has no preview.`);
      return reportOn(file, command, command.input.parse(input));
    },
  }),
};
