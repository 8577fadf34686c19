import './rules.css';
import { type ReactNode, use } from 'react';
import type { GameId } from '../../games/list.ts';
import { CardRow } from '../ui/cards/CardFace.tsx';
import { useFetched } from '../ui/requests.tsx';
import { useLanguage, useText } from '../ui/text/useText.ts';
import { GameUis, type RulesInForce } from './game-ui.ts';

export function RuleSections({ game, ...inForce }: RulesInForce & { game: GameId }): ReactNode {
  const text = useText().rules;
  const language = useLanguage();
  const rules = useFetched(use(GameUis)(game).fetchRules);
  if (!rules) return null;
  const sections = Object.entries(rules.sections(inForce, language)).map(([name, section]) => (
    <section key={name} className="stack tight">
      <h2>{section.title}</h2>
      {section.paragraphs.map((paragraph) => paragraph && <p key={paragraph}>{paragraph}</p>)}
      {rules.pictures[name]?.map((picture, index) => (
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
