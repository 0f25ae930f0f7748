import { createCourse } from '../lessons/course.ts';
import { LessonSteps } from '../lessons/lesson-bar.tsx';
import { Button, lazy } from '../ui/index.ts';
import { Caption } from './caption.tsx';
import { createPlayer } from './player.ts';
import './timeline.css';
import { useFeature, useStore } from '../state/index.ts';

const AlphaSlider = lazy(() => import('./alpha-slider.tsx').then((module) => module.AlphaSlider));

function Track() {
  const { replay, t } = useStore();
  const { goTo, position, steps } = useFeature(createPlayer);
  const { timeline } = t.value.explain;
  const [total, at] = [steps.value.length, position.value];
  const { grownAt, length } = replay.value!;
  const growing = steps.value.filter((step) => step < grownAt).length;
  return (
    <div class="replay-track">
      <input
        type="range"
        aria-label={timeline.step}
        aria-valuetext={at < total ? timeline.position(at + 1, total) : timeline.last}
        max={total}
        value={at}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <div class="replay-phases" aria-hidden="true">
        {growing > 0 && <span style={{ flexGrow: growing }}>{timeline.grow}</span>}
        {grownAt < length && <span style={{ flexGrow: total - growing }}>{timeline.prune}</span>}
      </div>
    </div>
  );
}

function Transport() {
  const { t } = useStore();
  const { goTo, playing, stepBack, stepOn, steps, togglePlay } = useFeature(createPlayer);
  const { timeline } = t.value.explain;
  // Neither end is disabled: a disabled button would drop the keyboard's focus.
  return (
    <div class="replay-transport">
      <Button kind="quiet" icon="first" label={timeline.first} onClick={() => goTo(0)} />
      <Button kind="quiet" icon="left" label={timeline.back} onClick={stepBack} />
      <Button
        kind="primary"
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? timeline.pause : timeline.play}
        onClick={togglePlay}
      />
      <Button kind="quiet" icon="right" label={timeline.next} onClick={stepOn} />
      <Button
        kind="quiet"
        icon="last"
        label={timeline.last}
        onClick={() => goTo(steps.value.length)}
      />
    </div>
  );
}

/** Every split and then every pruning decision, forwards and backwards. */
export function Timeline() {
  const { fit, phone, presenting } = useStore();
  const { current } = useFeature(createCourse);
  if (!fit.value) return null;
  const slide = presenting.value;
  const alpha = fit.value.settings.prune === 'cost-complexity' && <AlphaSlider />;
  // Where room is short, a lesson's pages stand in for the replay's steps.
  if (current.value && (slide || phone.value)) {
    return (
      <div class="replay in-lesson">
        {alpha}
        {phone.value && <LessonSteps />}
      </div>
    );
  }
  return (
    <div class={slide ? 'replay on-slide' : 'replay'}>
      <Transport />
      <Track />
      <Caption />
      {alpha}
    </div>
  );
}
