import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    cli: 'src/cli/main.ts',
    'arena-worker': 'src/cli/arena/worker.ts',
    'job-worker': 'src/server/job-worker.ts',
    'bot-worker': 'src/server/tables/bot-worker.ts',
  },
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: { entry: 'src/index.ts' },
  // The web app is built into dist/web, and must outlive this build.
  clean: ['dist/*.js', 'dist/*.d.ts'],
});
