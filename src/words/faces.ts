/** The faces that a player can choose among. The codes are stored and sent, so none may change. */
const PORTRAITS = [
  'braids',
  'hat',
  'redhead',
  'long-hair',
  'curls',
  'bun',
  'skipper',
  'bobble-hat',
] as const;
const ANIMALS = ['fox', 'owl', 'bear', 'puffin', 'hare', 'seal'] as const;
export const FACES = [...ANIMALS, ...PORTRAITS] as const;
export type FaceId = (typeof FACES)[number];

/** In the order in which they are handed out. Each has the portrait at its place in the list. */
export const BOT_NAMES = ['Idun', 'Odin', 'Loke', 'Sif', 'Balder', 'Frigg', 'Njord', 'Skade'];

interface Sitter {
  readonly name: string | null;
  readonly bot: string | null;
  readonly face?: FaceId | null | undefined;
}

/** Nothing tells what a person looks like, so one who has not chosen gets an animal. */
function usualFace({ name, bot }: Sitter): FaceId {
  const own = bot ? PORTRAITS[BOT_NAMES.indexOf(name ?? '')] : undefined;
  const sum = [...(name ?? '')].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return own ?? ANIMALS[sum % ANIMALS.length] ?? 'fox';
}

/** A face for each seat. A chosen one always stands, and nobody else is given it. */
export function facesOf(sitters: readonly Sitter[]): FaceId[] {
  const taken = new Set(sitters.map(({ face }) => face));
  return sitters.map((sitter) => {
    if (sitter.face) return sitter.face;
    // A free seat must not use up the face that someone after it will have in play.
    if (sitter.name === null) return usualFace(sitter);
    const spare = sitter.bot ? PORTRAITS.toReversed() : ANIMALS;
    const usual = usualFace(sitter);
    const face = [usual, ...spare].find((each) => !taken.has(each)) ?? usual;
    taken.add(face);
    return face;
  });
}
