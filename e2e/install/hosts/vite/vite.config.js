export default {
  build: { outDir: 'out', rolldownOptions: { input: ['index.html', 'nim/index.html'] } },
  // Only React's development build gives warnings.
  define: { 'process.env.NODE_ENV': '"development"' },
};
