import * as z from 'zod';

// For the browser. Zod tries to compile its schemas, which the content policy forbids.
z.config({ jitless: true });
