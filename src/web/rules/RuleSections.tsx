import './rules.css';
import type { ReactNode } from 'react';
import type { GameId } from '../../games/list.ts';
import { CardRow } from '../cards/CardRow.tsx';
import { type Picture, SECTIONS, type SectionText } from './sections.ts';
import { useRulesText } from './useRulesText.ts';

export function RuleSections({ game }: { readonly game: GameId }): ReactNode {
  const text = useRulesText();
  const pictures: Record<string, readonly Picture[]> = SECTIONS[game];
  const sections = Object.entries<SectionText>(text[game]).map(([name, section]) => (
    <section key={name} className="stack tight">
      <h2>{section.title}</h2>
      {section.paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {pictures[name]?.map((picture, index) => (
        <figure key={picture.cards.join()} className="rule-picture">
          <CardRow {...picture} />
          <figcaption>{section.captions?.[index]}</figcaption>
        </figure>
      ))}
      {section.chosen && (
        <p className="quiet rule-chosen">
          <strong>{text.chosenLabel}</strong> {section.chosen}
        </p>
      )}
    </section>
  ));
  return (
    <>
      {sections}
      <p className="quiet">{text.chosenNote}</p>
    </>
  );
}
