/** The words of what stands in a card's place. They are apart, since they load before the rest. */
export const loadingLabels = {
  loading: 'Loading…',
  cannotLoad: 'This could not be loaded. Try again, or reload the page.',
  cannotStart: 'This game cannot start.',
  tryAgain: 'Try again',
};
