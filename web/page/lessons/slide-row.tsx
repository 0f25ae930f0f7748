import { useLayoutEffect, useRef } from 'preact/hooks';
import { captionRuns } from '../../core/lesson/caption.ts';
import type { Slide } from '../../core/lesson/types.ts';
import { resolveSettings } from '../../core/settings/presets.ts';
import { englishId } from '../../samples/english.ts';
import { samples } from '../../samples/index.ts';
import { useFeature, useStore } from '../state/index.ts';
import { Button, Menu } from '../ui/index.ts';
import { Caption } from './caption.tsx';
import { createDraft } from './draft.ts';
import { useEditorWords } from './words.ts';

interface Props {
  slide: Slide;
  at: number;
  /** It has just been added, and awaits its caption. */
  fresh: boolean;
  /** Runs an action, and shows its refusal in the editor. */
  act(action: () => unknown): void;
  onShow(): void;
}

/** What a slide shows, in a line. */
function useSummary({ work: { source, settings }, view, parts }: Slide): string {
  const { language, t } = useStore();
  const words = useEditorWords();
  const { algorithm, prune } = resolveSettings(settings);
  const modes = { ...t.value.output.compare.modes, best: t.value.optimal.mode };
  const sample = (id: string) => samples.find((one) => id === one.id || id === englishId(one.id));
  return [
    source.kind === 'sample'
      ? sample(source.id)?.name[language.value]
      : source.name || words.pasted,
    t.value.settings.algorithm.values[algorithm],
    prune !== 'none' && t.value.settings.prune.values[prune],
    view.practice && words.practice,
    view.tab && view.tab !== 'tree' && t.value.page.tabs[view.tab],
    view.tab === 'compare' && view.compare && modes[view.compare],
    view.step !== undefined && words.step(view.step),
    !view.practice &&
      view.selected?.map(({ feature, branch }) => `${feature ?? ''} ${branch}`).at(-1),
    parts?.includes('accuracy') && t.value.page.tabs.accuracy,
    parts?.length === 0 && view.tab !== 'compare' && words.isFigure,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function SlideRow({ slide, at, fresh, act, onShow }: Props) {
  const { hasTable } = useStore();
  const draft = useFeature(createDraft);
  const words = useEditorWords();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (fresh) box.current!.focus();
  }, [fresh]);

  // A row that moves or goes would drop the focus.
  const row = useRef<HTMLLIElement>(null);
  const pressed = useRef<HTMLButtonElement | null>(null);
  const menuOf = (item?: Element | null) => item?.querySelector<HTMLElement>('[aria-haspopup]');
  useLayoutEffect(() => {
    (pressed.current?.disabled ? menuOf(row.current) : pressed.current)?.focus();
    pressed.current = null;
  }, [at]);
  const moveTo = (to: number) => (event: Event) => {
    pressed.current = event.currentTarget as HTMLButtonElement;
    draft.move(at, to);
  };
  function remove(): void {
    menuOf(row.current!.nextElementSibling ?? row.current!.previousElementSibling)?.focus();
    draft.remove(at);
  }

  const figure = slide.parts?.length === 0;
  const [other, otherParts]: [string, Slide['parts']] =
    slide.view.tab === 'compare'
      ? figure
        ? [words.scores, ['scores']]
        : [words.trees, []]
      : figure
        ? [words.calculation, undefined]
        : [words.figure, []];
  const items = [
    { label: words.show, onSelect: onShow },
    { label: words.retake, disabled: !hasTable.value, onSelect: () => act(() => draft.retake(at)) },
    ...(slide.view.practice || (slide.view.tab === 'compare' && slide.view.compare === 'forest')
      ? []
      : [{ label: other, onSelect: () => draft.change(at, { parts: otherParts }) }]),
  ];
  const last = draft.lesson.value.slides.length - 1;
  return (
    <li ref={row} aria-label={words.slide(at + 1)}>
      <header>
        <b>{at + 1}</b>
        <span class="muted">{useSummary(slide)}</span>
        <Button
          kind="quiet"
          icon="up"
          label={words.earlier}
          disabled={at === 0}
          onClick={moveTo(at - 1)}
        />
        <Button
          kind="quiet"
          icon="down"
          label={words.later}
          disabled={at === last}
          onClick={moveTo(at + 1)}
        />
        <Button kind="quiet" icon="trash" label={words.remove} onClick={remove} />
        <Menu iconOnly kind="quiet" icon="more" label={words.more} groups={[{ items }]} />
      </header>
      <textarea
        ref={box}
        rows={2}
        aria-label={words.caption(at + 1)}
        placeholder={words.captionHint}
        value={slide.caption}
        onInput={(event) => draft.change(at, { caption: event.currentTarget.value }, slide.view)}
      />
      {captionRuns(slide.caption).some((run) => 'latex' in run) && (
        <p class="caption-text">
          <Caption text={slide.caption} />
        </p>
      )}
    </li>
  );
}
