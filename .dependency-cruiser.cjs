/** Each layer of src/, and the other layers it may import. */
const LAYERS = {
  domain: [],
  language: ['domain'],
  content: ['domain'],
  engine: ['domain'],
  local: ['domain'],
  ui: ['domain'],
  workbench: ['content', 'ui', 'local', 'engine', 'language', 'domain'],
  features: ['workbench', 'content', 'ui', 'local', 'engine', 'language', 'domain'],
  routes: ['features', 'workbench', 'content', 'ui', 'local', 'engine', 'language', 'domain'],
};

const inLayers = (layers) => `^src/(${layers.join('|')})/`;
const packages = (...names) => `(^|/)node_modules/(@types/)?(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) =>
      forbid(
        `${layer}-imports-one-way`,
        { path: inLayers([layer]) },
        { path: '^src/', pathNot: inLayers([layer, ...allowed]) },
      ),
    ),
    forbid(
      'features-stay-apart',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/', pathNot: '^src/features/$1/' },
    ),
    forbid('page-takes-only-src', { path: '^src/' }, { path: '^(server|sw|scripts|tests)/' }),
    forbid(
      'server-takes-only-rules',
      { path: '^server/' },
      { path: '^(src|sw|scripts|tests)/', pathNot: inLayers(['domain', 'language', 'content']) },
    ),
    forbid('server-platform-knows-no-module', { path: '^server/platform/' }, { path: '^server/modules/' }),
    forbid(
      'sw-takes-only-the-dexie-side',
      { path: '^sw/' },
      { path: '^(src|server|scripts|tests)/', pathNot: inLayers(['domain', 'local/api', 'local/device']) },
    ),
    forbid(
      'dexie-side-stands-alone',
      { path: inLayers(['local/api', 'local/device']) },
      { path: '^src/local/', pathNot: inLayers(['local/api', 'local/device']) },
    ),
    forbid('no-node-in-the-browser', { path: '^(src|sw)/' }, { dependencyTypes: ['core'] }),
    forbid(
      'no-react',
      { path: `^sw/|${inLayers(['domain', 'language', 'content', 'engine', 'local/api', 'local/device'])}` },
      { path: packages('react', 'react-dom') },
    ),
    forbid(
      'storage-only-in-local',
      { path: '^src/', pathNot: inLayers(['local']) },
      { path: packages('dexie', 'rxdb') },
    ),
    forbid(
      'server-needs-no-dev-packages',
      { path: '^server/' },
      { dependencyTypes: ['npm-dev'], pathNot: 'node_modules/@types/' },
    ),
    forbid('declared-packages-only', {}, { dependencyTypes: ['npm-no-pkg'] }),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'browser', 'default'] },
  },
};
