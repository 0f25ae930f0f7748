// Made-up tables. Links name them, so a theme never changes once it is released.
import type { Random } from './random.ts';
import type { Cells, ThemeName } from './types.ts';

type Words = Record<'en' | 'zh', string>;

/** A column's name, then its values from the least favourable to the most, between bars. */
interface Theme {
  features: (Words & { numeric?: true })[];
  target: Words;
}

const HOURS = '1|2|3|4|5|6|7|8|9|10|11|12';

const themes: Record<ThemeName, Theme> = {
  picnic: {
    features: [
      { en: 'Sky|Rainy|Cloudy|Sunny', zh: '天气|雨|阴|晴' },
      { en: 'Temperature|Cold|Hot|Mild', zh: '气温|冷|热|适宜' },
      { en: 'Wind|Strong|Light', zh: '风力|强|弱' },
      { en: 'Company|Alone|Family|Friends', zh: '同伴|独自|家人|朋友' },
      { en: 'Day|Weekday|Weekend', zh: '日期|工作日|周末' },
    ],
    target: { en: 'Picnic|No|Yes', zh: '去野餐|否|是' },
  },
  melon: {
    features: [
      { en: 'Colour|Pale|Green|Dark', zh: '色泽|浅白|青绿|乌黑' },
      { en: 'Stem|Straight|Bent|Curled', zh: '根蒂|硬挺|稍蜷|蜷缩' },
      { en: 'Sound|Crisp|Dull|Hollow', zh: '敲声|清脆|沉闷|浊响' },
      { en: 'Stripes|Blurred|Faint|Clear', zh: '纹理|模糊|稍糊|清晰' },
    ],
    target: { en: 'Ripe|No|Yes', zh: '好瓜|否|是' },
  },
  loan: {
    features: [
      { en: 'Income|Low|Medium|High', zh: '收入|低|中|高' },
      { en: 'Job|None yet|Temporary|Permanent', zh: '工作|待业|临时|稳定' },
      { en: 'Home|Rented|Owned', zh: '住房|租住|自有' },
      { en: 'Credit|Poor|Fair|Good', zh: '信用|差|一般|好' },
      { en: 'Debt|Large|Small', zh: '负债|多|少' },
    ],
    target: { en: 'Approved|No|Yes', zh: '批准|否|是' },
  },
  exam: {
    features: [
      { en: `Hours|${HOURS}`, zh: `复习小时数|${HOURS}`, numeric: true },
      { en: 'Attendance|Rare|Patchy|Regular', zh: '出勤|很少|有时|经常' },
      { en: 'Homework|Skipped|Done', zh: '作业|未交|已交' },
      { en: 'Sleep|Short|Enough', zh: '睡眠|不足|充足' },
    ],
    target: { en: 'Passed|No|Yes', zh: '及格|否|是' },
  },
};

/** A value's merit runs from minus this to this, and counts up to `MOST_WEIGHT` times. */
const MERIT = 6;
const MOST_WEIGHT = 4;
const NOISE = 5;

export function themeColumns(name: ThemeName, language: keyof Words) {
  const { features, target } = themes[name];
  const nameOf = (column: Words) => column[language].split('|')[0]!;
  return {
    header: [...features, target].map(nameOf),
    numeric: features.filter(({ numeric }) => numeric).map(nameOf),
  };
}

/** Every combination of the theme's values, judged by weights that are drawn anew each time. */
export function themeRows(name: ThemeName, language: keyof Words, random: Random): Cells['rows'] {
  const { features, target } = themes[name];
  const valuesOf = (column: Words) => column[language].split('|').slice(1);
  let cases = [{ cells: [] as string[], merit: 0 }];
  for (const values of features.map(valuesOf)) {
    const weight = 1 + random(MOST_WEIGHT);
    cases = cases.flatMap(({ cells, merit }) =>
      values.map((value, rank) => ({
        cells: [...cells, value],
        merit: merit + weight * (Math.round((2 * MERIT * rank) / (values.length - 1)) - MERIT),
      })),
    );
  }
  const labels = valuesOf(target);
  return cases.map(({ cells, merit }) => [
    ...cells,
    labels[Number(merit + random(2 * NOISE + 1) - NOISE > 0)]!,
  ]);
}
