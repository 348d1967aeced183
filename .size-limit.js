// What one import adds to a host's bundle: minified and gzipped, with the core and without React.
const LIMITS = {
  Hangman: '16.7 kB',
  FloodIt: '19.2 kB',
  RobotRace: '18 kB',
  SnowQuest: '66.5 kB',
};

export default [
  ...Object.entries(LIMITS).map(([name, limit]) => ({
    name,
    limit,
    path: 'packages/react/dist/esm/index.js',
    import: `{ ${name} }`,
    ignore: ['react'],
    gzip: true,
    // The root's tsconfig would send @games/* to the source.
    modifyEsbuildConfig: (config) => ({ ...config, format: 'esm', tsconfigRaw: {} }),
  })),
  {
    name: 'styles.css',
    limit: '8 kB',
    path: 'packages/react/dist/styles.css',
    disablePlugins: ['@size-limit/esbuild'],
    gzip: true,
  },
];
