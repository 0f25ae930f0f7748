import type { Formatter } from '../../core/explain/formatter.ts';
import { groupsText } from '../../core/wording/conditions.ts';
import type { Profile } from '../../core/workbench/reasons.ts';
import { ClassBar, Disclosure, Select } from '../ui/index.ts';
import { Trials } from './trials.tsx';

interface Props {
  profile: Extract<Profile, { type: 'categorical' }>;
  groups: string[][];
  formatter: Formatter;
  onTry(groups: string[][]): void;
}

/** A list this short is shown without being asked for. */
const FEW_GROUPINGS = 7;
const MOST_BRANCHES = 24;

/** The same partition has many spellings. */
const canonical = (groups: string[][]) =>
  JSON.stringify(groups.map((group) => group.toSorted()).sort());

function moved(groups: string[][], value: string, branch: number): string[][] {
  return [...groups, []]
    .map((group, at) => [
      ...group.filter((other) => other !== value),
      ...(at === branch ? [value] : []),
    ])
    .filter((group) => group.length > 0);
}

function Regroup({ profile, groups, formatter, onTry }: Props) {
  const { why } = formatter.words;
  const branchOf = new Map(groups.flatMap((group, at) => group.map((value) => [value, at])));
  const option = (at: number) => ({ value: `${at}`, label: why.branch(at + 1) });
  const branches = Array.from(
    { length: Math.min(groups.length + 1, MOST_BRANCHES) },
    (_, at) => at,
  );
  return (
    <Disclosure title={why.regroup}>
      <div class="regroup trials">
        {profile.values.map(({ value, counts, weight }) => {
          const branch = branchOf.get(value) ?? groups.length;
          return (
            <div key={value}>
              <span>{value}</span>
              <span>{counts.length > 0 && <ClassBar counts={counts} />}</span>
              <span class="muted">{formatter.weight(weight)}</span>
              <Select
                hideLabel
                label={why.branchOf(value)}
                value={`${branch}`}
                options={[...new Set([...branches, branch])].map(option)}
                onChange={(to) => onTry(moved(groups, value, Number(to)))}
              />
            </div>
          );
        })}
      </div>
    </Disclosure>
  );
}

/** The ways of grouping a category's values that were tried, and one of the user's own. */
export function Groupings(props: Props) {
  const { profile, groups, formatter, onTry } = props;
  const { why } = formatter.words;
  const { groupings, method, tried, values } = profile;
  const current = canonical(groups);
  return (
    <div class="why-profile">
      {method !== 'multiway' && values.length > 2 && (
        <>
          <p class="help">{why.methods[method]}</p>
          <Trials
            title={why.groupings(groupings.length, tried)}
            heading={why.grouping}
            formatter={formatter}
            startOpen={groupings.length <= FEW_GROUPINGS}
            trials={groupings.map((one) => ({
              ...one,
              name: groupsText(one.groups),
              current: canonical(one.groups) === current,
              pick: () => onTry(one.groups),
            }))}
          />
        </>
      )}
      {values.length > 2 && <Regroup {...props} />}
    </div>
  );
}
