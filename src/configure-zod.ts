// Left alone, zod tries eval when it builds a schema, which the content security policy reports.
// It reads this global when it loads; calling its config() would bring it into every page.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
