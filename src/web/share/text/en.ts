function deals(count: number): string {
  return count === 1 ? '1 deal' : `${count} deals`;
}

function points(count: number): string {
  return count === 1 ? '1 point' : `${count} points`;
}

export const en = {
  friend: 'Your friend',
  send: {
    reply: 'Send your result back',
    aboutReply: 'When your friend opens the link, your points are shown side by side.',
    replyLink: 'Link to your result',
    button: 'Send the same cards',
    title: 'Same cards for a friend',
    about: (count: number) =>
      `Your friend gets your cards and your bots for ${deals(count)}. At the end Stikk compares your points.`,
    link: 'Link to the same cards',
    linkHint: 'The link itself holds the deals and your points. Send all of it.',
  },
  invitation: {
    title: 'Same cards',
    from: (name: string) => `${name} has sent you the cards of a match. Can you do better?`,
    deals,
    toBeat: (name: string, total: string) => `${name} ended on ${total}.`,
    fewestWins: 'Fewest points is best.',
    mostWins: 'Most points is best.',
    start: 'Play the cards',
    goOn: 'Continue the match',
    playAnyway: 'Play them once more',
    played: 'You have played these cards.',
    ownMatchKept: 'Your own unfinished match is kept. You can continue it from the home screen.',
    seeMatch: 'See the match',
  },
  comparison: {
    better: (name: string | null, by: number) =>
      `You beat ${name ?? 'your friend'} by ${points(by)}!`,
    worse: (name: string, by: number) => `${name} did ${points(by)} better`,
    level: 'A dead heat!',
    soFar: (own: string, name: string, theirs: string) =>
      `The same cards so far: you have ${own}. ${name} had ${theirs}.`,
    assisted: (name: string | null) => `${name ?? 'You'} used undo or hints.`,
    unassisted: 'Neither of you used undo or hints.',
  },
  paste: { label: 'Paste a link to a deal or to the same cards', open: 'Open the link' },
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
