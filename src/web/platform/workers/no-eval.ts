import * as z from 'zod';

// Zod tries to compile its schemas, which the content security policy forbids and reports.
z.config({ jitless: true });
