import './face.css';
import type { ReactNode } from 'react';
import type { FaceId } from '../../../words/faces.ts';

const DRAWINGS = import.meta.glob<string>('./*.svg', { eager: true, import: 'default' });

/** It always stands beside a name, so a screen reader is spared it. */
export function Face({ face }: { readonly face: FaceId }): ReactNode {
  const style = { backgroundImage: `url(${DRAWINGS[`./${face}.svg`]})` };
  return <span className="face" data-face={face} style={style} />;
}
