const basePath = (process.env.BASE_PATH ?? '').replace(/\/$/, '');

/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  trailingSlash: true,
  basePath,
  env: { BASE_PATH: basePath },
  // Otherwise `next dev` writes files into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false },
};
