import { useState } from 'preact/hooks';
import { useFeature } from '../state/index.ts';
import { Question } from '../storage/kept-table.tsx';
import { Button } from '../ui/index.ts';
import { createLibrary } from './library.ts';
import { useEditorWords } from './words.ts';
import './editor.css';

/** In the list of what the browser keeps, since a lesson holds its tables. */
export function KeptLessons() {
  const library = useFeature(createLibrary);
  const words = useEditorWords();
  const [doomed, setDoomed] = useState<string>();
  const kept = library.all.value.filter(({ id }) => library.isStored(id));
  if (kept.length === 0) return null;
  return (
    <section class="kept-tables kept-lessons" aria-label={words.kept}>
      <h3>{words.kept}</h3>
      <ul>
        {kept.map(({ id, lesson: { title, slides } }) => (
          <li key={id}>
            {id === doomed ? (
              <Question
                text={words.forgetQuestion}
                yes={words.forgetYes}
                onYes={() => library.remove(id)}
                onEnd={() => setDoomed(undefined)}
              />
            ) : (
              <>
                <span>
                  {title || words.untitled} <span class="muted">{words.slides(slides.length)}</span>
                </span>
                <Button
                  kind="quiet"
                  icon="trash"
                  label={words.forget(title || words.untitled)}
                  onClick={() => setDoomed(id)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
