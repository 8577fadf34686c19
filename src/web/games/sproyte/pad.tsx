import type { ReactNode } from 'react';
import { at } from '../../../cards/at.ts';
import { RANKS, SUITS } from '../../../cards/card.ts';
import { dealerOf } from '../../../club/pad/editing.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import { seatAfter } from '../../../engine/seats.ts';
import { SPROYTE_WORDS, type SproyteMarks } from '../../../games/sproyte/description.ts';
import { MODES, type Mode, modeOf } from '../../../games/sproyte/rules/mode.ts';
import type { Translated } from '../../../words/language.ts';
import { SuitSign } from '../../ui/cards/CardFace.tsx';
import { Picks } from '../../ui/fields.tsx';
import { useCatalogue, useWords } from '../../ui/text/useText.ts';
import type { MarkFields, PadUi } from '../common/pad.ts';
import { SPROYTE_TEXT } from './text.ts';
import { ModeMark } from './widgets.tsx';

const en = {
  counts: 'Tricks',
  ask: (name: string) => `${name}: how many tricks?`,
  wrongSum: (sum: number) => `That makes ${sum} tricks, not 12.`,
  missing: { mode: 'Choose nullo, trumps or grand.' },
  trumps: 'Trump suit',
  roles: (dealer: string, cutter: string) => `${dealer} deals, ${cutter} cuts.`,
  otherTables: { 4: 'The player to the dealer’s right sits out. A round is four deals.' },
};

const TEXT: Translated<typeof en> = {
  en,
  da: {
    counts: 'Stik',
    ask: (name) => `${name}: hvor mange stik?`,
    wrongSum: (sum) => `Det giver ${sum} stik, ikke 12.`,
    missing: { mode: 'Vælg nolo, trumf eller grand.' },
    trumps: 'Trumfkulør',
    roles: (dealer, cutter) => `${dealer} giver, ${cutter} tager af.`,
    otherTables: { 4: 'Spilleren til højre for giveren sidder over. En omgang er fire runder.' },
  },
  nb: {
    counts: 'Stikk',
    ask: (name) => `${name}: hvor mange stikk?`,
    wrongSum: (sum) => `Det blir ${sum} stikk, ikke 12.`,
    missing: { mode: 'Velg nullo, trumf eller grand.' },
    trumps: 'Trumffarge',
    roles: (dealer, cutter) => `${dealer} gir, ${cutter} tar av.`,
    otherTables: { 4: 'Spilleren til høyre for giveren står over. En spillrunde er fire spill.' },
  },
};

type Fields = MarkFields<SproyteMarks>;

function ModeName({ mode }: { readonly mode: Mode }): ReactNode {
  const { corners } = useWords();
  const { modes } = useCatalogue(SPROYTE_WORDS);
  const ranks = RANKS.filter((rank) => modeOf(`${rank}S`) === mode);
  return (
    <span>
      <strong>
        {corners[at(ranks, 0)]}–{corners[at(ranks, -1)]}
      </strong>{' '}
      <span className="clipped">{modes[mode]}</span>
    </span>
  );
}

/** Each choice names both the ranks of the cut card and the mode that they give. */
function ModePicks({ marks, wanted, onChange }: Fields): ReactNode {
  return (
    <Picks
      label={useCatalogue(SPROYTE_TEXT).cutCard}
      values={MODES}
      value={marks.mode}
      wanted={wanted === 'mode'}
      nameOf={(mode) => <ModeName mode={mode} />}
      onChange={(mode) => onChange({ mode, trump: null })}
    />
  );
}

function TrumpPicks({ marks, onChange }: Fields): ReactNode {
  const { suits } = useWords();
  return (
    <Picks
      label={useCatalogue(TEXT).trumps}
      values={SUITS}
      value={marks.trump}
      nameOf={(suit) => (
        <>
          <SuitSign suit={suit} />
          <span className="unseen">{suits[suit]}</span>
        </>
      )}
      onChange={(trump) => onChange({ trump })}
    />
  );
}

function NextDeal({ pad }: { readonly pad: Pad }): ReactNode {
  const dealer = dealerOf(pad);
  const cutter = seatAfter(dealer, 1, pad.players.length);
  return useCatalogue(TEXT).roles(at(pad.players, dealer), at(pad.players, cutter));
}

export const sproytePad: PadUi<SproyteMarks> = {
  text: TEXT,
  Above: ModePicks,
  NextDeal,
  NextMarks: (fields) => (
    <>
      <ModePicks {...fields} />
      {fields.marks.mode === 'trumf' && <TrumpPicks {...fields} />}
    </>
  ),
  dealMark: (_index, { mode, trump }) => mode && <ModeMark mode={mode} trump={trump} />,
  goal: ({ rules, players }, language) =>
    SPROYTE_TEXT[language].goal(Number(rules.rounds) * players.length),
  pointsNote: ({ tricks = [] }, seat, language) => SPROYTE_TEXT[language].tricks(at(tricks, seat)),
};
