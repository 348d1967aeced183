/** A root's session, for a host's own parts. While a remote one has no view, it shows the root's stand-in. */
export function withStandIn<Run extends { state: object }>(root: {
  session: Run;
  state: Run['state'];
}): Run {
  const { session, state } = root;
  return 'view' in session.state ? session : { ...session, state };
}
