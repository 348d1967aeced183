export default {
  build: { outDir: 'out' },
  // Only React's development build gives warnings.
  define: { 'process.env.NODE_ENV': '"development"' },
};
