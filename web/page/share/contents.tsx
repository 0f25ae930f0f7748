import type { Extras } from '../../core/document/disclosure.ts';
import { cutLabels } from '../../core/table/recipes.ts';
import { inputsOf } from '../../core/table/schema.ts';
import type { Feature } from '../../core/table/types.ts';
import { formatDate } from '../../core/wording/dates.ts';
import type { Model } from '../../core/workbench/types.ts';
import { useAnswer, useFeature, useStore } from '../state/index.ts';
import { Checkbox } from '../ui/index.ts';
import { createOutgoing } from './outgoing.ts';

const FILL_DIGITS = 6;

/** Every name and value in a tree alone, read from the very model that is written. */
export function Contents({ model: { schema, tree } }: { model: Model }) {
  const words = useStore().t.value.share.contents;
  const { target, classes, classNames, features, conventions } = schema;
  const named = (label: string) =>
    Object.hasOwn(classNames, label) ? words.shownAs(label, classNames[label]!) : label;
  const fills = new Map(tree.fills);
  const about = (feature: Feature) => {
    const { name, type, levels, recipe, date } = feature;
    const fill = fills.get(name);
    const mean = (value: number) =>
      date ? formatDate(value) : String(Number(value.toPrecision(FILL_DIGITS)));
    return [
      type === 'numeric' ? words.thresholds : words.list(levels),
      recipe && words.madeFrom(inputsOf(feature), recipe.kind === 'bin' ? cutLabels(recipe) : []),
      fill !== undefined && words.filled(typeof fill === 'number' ? mean(fill) : fill),
    ];
  };
  const markers = conventions?.missingMarkers ?? [];
  const rows = [
    { name: target, parts: [classes ? words.list(classes.map(named)) : words.means] },
    ...features.map((feature) => ({ name: feature.name, parts: about(feature) })),
  ];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="share-contents" aria-label={words.title} tabIndex={0}>
      <dl>
        {rows.map(({ name, parts }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{parts.filter(Boolean).join(' · ')}</dd>
          </div>
        ))}
      </dl>
      {markers.length > 0 && <p class="help">{words.markers(markers)}</p>}
    </section>
  );
}

/** A tick for each hidden part that this tree has. */
export function ExtrasChoice() {
  const { practising, t } = useStore();
  const words = t.value.share.extras;
  const { extras, setExtras } = useFeature(createOutgoing);
  const chosen = extras.value;
  const { latest: offered } = useAnswer((worker) => worker.share.extrasOffered(chosen), [chosen]);
  const tick = (extra: keyof Extras, help: string[]) => (
    <Checkbox
      label={words[extra]}
      help={words.sentences(help)}
      value={chosen[extra]}
      onChange={(on) => setExtras({ ...chosen, [extra]: on })}
    />
  );
  // They name the columns that the tree asks about.
  const { surrogates, ghosts } = (!practising.value && offered) || {};
  const effect = surrogates?.effect;
  return (
    <>
      {surrogates &&
        tick('surrogates', [
          words.tell(surrogates.columns),
          words.withoutSurrogates,
          effect ? words.changes(effect.changed, effect.of) : '',
        ])}
      {ghosts && tick('ghosts', [words.tell(ghosts.columns), words.withoutGhosts])}
    </>
  );
}
