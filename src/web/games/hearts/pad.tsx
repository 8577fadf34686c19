import { ChevronsLeft, ChevronsRight, Moon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Card, RANKS, suitOf } from '../../../cards/card.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import { shortNames } from '../../../club/pad/short-names.ts';
import { allSeats, type Seat } from '../../../engine/seats.ts';
import { HEARTS_WORDS, type HeartsMarks } from '../../../games/hearts/description.ts';
import { type PadPass, passAmong } from '../../../games/hearts/rules/other-tables.ts';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES } from '../../../games/hearts/rules/scoring.ts';
import type { Translated } from '../../../words/language.ts';
import { Button } from '../../ui/Button.tsx';
import { SuitSign } from '../../ui/cards/CardFace.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Picks } from '../../ui/fields.tsx';
import { useCatalogue, useWords } from '../../ui/text/useText.ts';
import type { MarkFields, PadUi } from '../common/pad.ts';
import { HEARTS_TEXT } from './text.ts';
import { MoonMark, PassMark } from './widgets.tsx';

const en = {
  counts: 'Hearts',
  ask: (name: string) => `${name}: how many hearts?`,
  wrongSum: (sum: number) => `That makes ${sum} hearts, not 13.`,
  missing: { queen: 'Choose who took the queen.', jack: 'Choose who took the jack.' },
  took: (card: string) => `Who took the ${card}?`,
  moon: 'Moon',
  whoShot: 'Who shot the moon?',
  passes: { 'second-left': 'two places to the left', 'second-right': 'two places to the right' },
  otherTables: {
    3: 'Take out the 2 of diamonds, and deal 17 cards each.',
    5: 'Take out the 2 of diamonds and the 2 of clubs, and deal 10 cards each. The 3 of clubs leads.',
  },
};

const TEXT: Translated<typeof en> = {
  en,
  da: {
    counts: 'Hjerter',
    ask: (name) => `${name}: hvor mange hjerter?`,
    wrongSum: (sum) => `Det giver ${sum} hjerter, ikke 13.`,
    missing: { queen: 'Vælg, hvem der fik spar dame.', jack: 'Vælg, hvem der fik ruder knægt.' },
    took: (card) => `Hvem fik ${card}?`,
    moon: 'Skudt månen',
    whoShot: 'Hvem skød månen?',
    passes: { 'second-left': 'to pladser til venstre', 'second-right': 'to pladser til højre' },
    otherTables: {
      3: 'Tag ruder 2 ud, og giv 17 kort til hver.',
      5: 'Tag ruder 2 og klør 2 ud, og giv 10 kort til hver. Klør 3 spilles ud først.',
    },
  },
  nb: {
    counts: 'Hjerter',
    ask: (name) => `${name}: hvor mange hjerter?`,
    wrongSum: (sum) => `Det blir ${sum} hjerter, ikke 13.`,
    missing: { queen: 'Velg hvem som fikk spar dame.', jack: 'Velg hvem som fikk ruter knekt.' },
    took: (card) => `Hvem fikk ${card}?`,
    moon: 'Skutt månen',
    whoShot: 'Hvem skjøt månen?',
    passes: { 'second-left': 'to plasser til venstre', 'second-right': 'to plasser til høyre' },
    otherTables: {
      3: 'Ta ut ruter 2, og gi 17 kort til hver.',
      5: 'Ta ut ruter 2 og kløver 2, og gi 10 kort til hver. Kløver 3 spilles ut først.',
    },
  },
};

type Fields = MarkFields<HeartsMarks>;

function Takers({ pad, marks, wanted, onChange }: Fields): ReactNode {
  const text = useCatalogue(TEXT);
  const words = useWords();
  const names = shortNames(pad.players);
  const takerOf = (card: Card, mark: keyof HeartsMarks): ReactNode => (
    <Picks
      label={
        <>
          <SuitSign suit={suitOf(card)} /> {text.took(words.card(card))}
        </>
      }
      values={allSeats(pad.players.length)}
      value={marks[mark]}
      wanted={wanted === mark}
      nameOf={(seat: Seat) => <span className="clipped">{names[seat]}</span>}
      onChange={(seat) => onChange({ [mark]: seat })}
    />
  );
  return (
    <>
      {takerOf(QUEEN_OF_SPADES, 'queen')}
      {pad.rules.jackOfDiamonds && takerOf(JACK_OF_DIAMONDS, 'jack')}
    </>
  );
}

function MoonKey({ pad: { players }, onChange }: Fields): ReactNode {
  const text = useCatalogue(TEXT);
  const [asking, setAsking] = useState(false);

  function shoot(shooter: Seat): void {
    const counts = players.map((_, seat) => (seat === shooter ? RANKS.length : 0));
    setAsking(false);
    onChange({ queen: shooter }, { counts, asked: shooter });
  }

  const question = (
    <Dialog kind="pad-question" title={text.whoShot} onClose={() => setAsking(false)}>
      <div className="stack tight">
        {players.map((name, seat) => (
          <Button key={name} kind="large" onClick={() => shoot(seat)}>
            {name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
  return (
    <>
      <Button kind="moon-key" onClick={() => setAsking(true)}>
        <Moon />
        {text.moon}
      </Button>
      {asking && question}
    </>
  );
}

function PadPassMark({ pass }: { readonly pass: PadPass }): ReactNode {
  const { passes } = useCatalogue(TEXT);
  if (pass !== 'second-left' && pass !== 'second-right') return <PassMark pass={pass} />;
  const Arrow = pass === 'second-left' ? ChevronsLeft : ChevronsRight;
  return <Arrow role="img" aria-label={passes[pass]} />;
}

function NextDeal({ pad }: { readonly pad: Pad }): ReactNode {
  const text = useCatalogue(HEARTS_TEXT);
  const passes = { ...useCatalogue(HEARTS_WORDS).passes, ...useCatalogue(TEXT).passes };
  const pass = passAmong(pad.players.length, pad.deals.length);
  return (
    <>
      <span aria-hidden="true">
        <PadPassMark pass={pass} />
      </span>{' '}
      {pass === 'none' ? text.noPass : text.passWay(passes[pass])}
    </>
  );
}

export const heartsPad: PadUi<HeartsMarks> = {
  text: TEXT,
  countedSuit: 'H',
  Key: MoonKey,
  Below: Takers,
  NextDeal,
  dealMark: (index, _marks, players) => <PadPassMark pass={passAmong(players, index)} />,
  pointsNote: ({ moon }, seat) => moon === seat && <MoonMark />,
};
