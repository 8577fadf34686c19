import { Moon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { type Card, RANKS, suitOf } from '../../../cards/card.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import { allSeats, type Seat } from '../../../engine/seats.ts';
import { HEARTS_WORDS, type HeartsMarks } from '../../../games/hearts/description.ts';
import { passOfDeal } from '../../../games/hearts/rules/pass.ts';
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
};

const TEXT: Translated<typeof en> = {
  en,
  da: {
    counts: 'Hjerter',
    ask: (name) => `${name}: hvor mange hjerter?`,
    wrongSum: (sum) => `Det giver ${sum} hjerter, ikke 13.`,
    missing: { queen: 'Vælg, hvem der fik spar dame.', jack: 'Vælg, hvem der fik ruder knægt.' },
    took: (card) => `Hvem fik ${card}?`,
    moon: 'Månen',
    whoShot: 'Hvem skød månen?',
  },
  nb: {
    counts: 'Hjerter',
    ask: (name) => `${name}: hvor mange hjerter?`,
    wrongSum: (sum) => `Det blir ${sum} hjerter, ikke 13.`,
    missing: { queen: 'Velg hvem som fikk spar dame.', jack: 'Velg hvem som fikk ruter knekt.' },
    took: (card) => `Hvem fikk ${card}?`,
    moon: 'Månen',
    whoShot: 'Hvem skjøt månen?',
  },
};

type Fields = MarkFields<HeartsMarks>;

function Takers({ pad, marks, wanted, onChange }: Fields): ReactNode {
  const text = useCatalogue(TEXT);
  const words = useWords();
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
      nameOf={(seat: Seat) => <span className="clipped">{pad.players[seat]}</span>}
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
    <Dialog title={text.whoShot} onClose={() => setAsking(false)}>
      <div className="stack tight pad-question">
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
      {asking && createPortal(question, document.body)}
    </>
  );
}

function NextDeal({ pad }: { readonly pad: Pad }): ReactNode {
  const text = useCatalogue(HEARTS_TEXT);
  const { passes } = useCatalogue(HEARTS_WORDS);
  const pass = passOfDeal(pad.deals.length);
  return (
    <>
      <span aria-hidden="true">
        <PassMark pass={pass} />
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
  dealMark: (index) => <PassMark pass={passOfDeal(index)} />,
  pointsNote: ({ moon }, seat) => moon === seat && <MoonMark />,
};
