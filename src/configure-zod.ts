import { config } from 'zod';

// Left alone, zod tries eval when it builds a schema, which the content security policy reports.
config({ jitless: true });
