import { expect, it } from 'vitest';
import { cards, PACK } from '../../cards/card.ts';
import { LANGUAGES } from '../../words/language.ts';
import { TERMINAL_PHRASES } from './phrases.ts';
import { readTypedLine } from './typed-line.ts';
import { TerminalVoice } from './voice.ts';

function read(line, language = 'en', hand = PACK, legal = hand) {
  return readTypedLine(line, { language, hand, turn: { ask: 'play', legal } });
}

it.each([
  ['qs', 'QS'],
  [' QS ', 'QS'],
  ['10h', 'TH'],
  ['h10', 'TH'],
  ['q♠', 'QS'],
  ['♥\ufe0f 7', '7H'],
  ['spar dame', 'QS'],
  ['dame spar', 'QS'],
  ['spardame', 'QS'],
  ['the Queen of Spades', 'QS'],
  ['ruter 7', '7D'],
  ['kløver to', '2C'],
  ['klor knaegt', 'JC'],
  ['kk', 'KC'],
  ['dd', 'QD'],
  ['r b', 'JD'],
  ['qs,ah; 10 d', 'QS AH TD'],
  ['spar dame, hjerter es og konge ruder', 'QS AH KD'],
  ['es ks', 'AS KS'],
  ['', ''],
  ['ingen', ''],
])('reads "%s" as "%s" in every language', (line, meant) => {
  for (const language of LANGUAGES) {
    const legal = cards('2C');
    expect(read(line, language, PACK, legal)).toEqual({ kind: 'cards', cards: cards(meant) });
  }
});

it.each(LANGUAGES)('accepts every card as the screen shows it in %s', (language) => {
  for (const card of PACK) {
    const voice = new TerminalVoice({ language, colour: false, seats: 4, person: 0 });
    expect(read(voice.card(card), language).cards).toEqual([card]);
    expect(read(voice.words.card(card), language).cards).toEqual([card]);
  }
});

it.each(LANGUAGES)('obeys every command that the help names in %s', (language) => {
  const named = TERMINAL_PHRASES[language].help.flatMap(
    (line) => line.match(/(?<=^ {2})\S+/) ?? [],
  );
  expect(named.map((word) => read(word, language).command)).toEqual(['undo', 'score', 'quit']);
});

it('settles kd by the hand, and asks when both cards are held', () => {
  expect(read('kd', 'en').cards).toEqual(['KD']);
  expect(read('kd', 'da', cards('KD 2C')).cards).toEqual(['KD']);
  expect(read('kd', 'da', cards('QC 2C')).cards).toEqual(['QC']);
  expect(read('kd', 'nb')).toEqual({ kind: 'ambiguous', text: 'kd', cards: ['KD', 'QC'] });
});

it('takes a rank alone when just one playable card has it', () => {
  expect(read('7', 'en', PACK, cards('7C 8C')).cards).toEqual(['7C']);
  expect(read('es', 'da', PACK, cards('AH 8H')).cards).toEqual(['AH']);
  expect(read('king', 'en', PACK, cards('KC KH')).kind).toBe('ambiguous');
});

it.each(['q', 'spar', '11h', 'qs x', 'of', 'constructor'])('does not guess at "%s"', (line) => {
  expect(read(line, 'en', PACK, cards('QS 2S')).kind).toBe('unknown');
});
