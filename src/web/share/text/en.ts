function deals(count: number): string {
  return count === 1 ? '1 deal' : `${count} deals`;
}

function points(count: number): string {
  return count === 1 ? '1 point' : `${count} points`;
}

export const en = {
  send: {
    button: 'Send the same cards',
    title: 'Same cards for a friend',
    about: (count: number) =>
      `Your friend gets your cards and your bots for ${deals(count)}. At the end Stikk compares your points.`,
    name: 'Your name (optional)',
    link: 'Link to the same cards',
    linkHint: 'The link itself holds the deals and your points. Send all of it.',
  },
  invitation: {
    title: 'Same cards',
    friend: 'Your friend',
    from: (name: string) => `${name} has sent you the cards of a match. Can you do better?`,
    deals,
    toBeat: (name: string, total: string) => `${name} ended on ${total}.`,
    fewestWins: 'Fewest points is best.',
    mostWins: 'Most points is best.',
    start: 'Play the cards',
    goOn: 'Go on with the match',
    playAnyway: 'Play them once more',
    played: 'You have played these cards.',
    seeMatch: 'See the match',
  },
  comparison: {
    better: (name: string, by: number) => `You beat ${name} by ${points(by)}!`,
    worse: (name: string, by: number) => `${name} did ${points(by)} better`,
    level: 'A dead heat!',
    friendInside: 'your friend',
    assisted: (name: string | null) => `${name ?? 'You'} used undo or hints.`,
    unassisted: 'Neither of you used undo or hints.',
    table: 'At your table',
  },
  line: {
    better: (by: number) => `${points(by)} better this time!`,
    worse: (by: number) => `${points(by)} worse this time`,
    level: 'The same points this time',
    before: 'First time',
    now: 'Now',
    untouched: 'The deal stands as it was first played.',
    again: 'Try again',
    back: 'Back to the replay',
  },
  damagedLink: 'The link cannot be opened',
  linkProblems: {
    'not-a-link': 'This is not a link to cards in Stikk. Copy the whole link, and try again.',
    'cut-off': 'Part of the link is missing. Copy all of it, or ask to have it sent again.',
    altered: 'The link has been changed on its way here. Ask to have it sent again.',
    newer:
      'The link was made by a newer Stikk. Go home and update, or reload while you are online.',
  },
};

export type ShareText = typeof en;
