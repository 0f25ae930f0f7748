// 周志华《机器学习》, table 4.3. Tables 4.1, 4.4 and 4.5 are parts of it.
const FULL = `编号 色泽 根蒂 敲声 纹理 脐部 触感 密度 含糖率 好瓜
1 青绿 蜷缩 浊响 清晰 凹陷 硬滑 0.697 0.460 是
2 乌黑 蜷缩 沉闷 清晰 凹陷 硬滑 0.774 0.376 是
3 乌黑 蜷缩 浊响 清晰 凹陷 硬滑 0.634 0.264 是
4 青绿 蜷缩 沉闷 清晰 凹陷 硬滑 0.608 0.318 是
5 浅白 蜷缩 浊响 清晰 凹陷 硬滑 0.556 0.215 是
6 青绿 稍蜷 浊响 清晰 稍凹 软粘 0.403 0.237 是
7 乌黑 稍蜷 浊响 稍糊 稍凹 软粘 0.481 0.149 是
8 乌黑 稍蜷 浊响 清晰 稍凹 硬滑 0.437 0.211 是
9 乌黑 稍蜷 沉闷 稍糊 稍凹 硬滑 0.666 0.091 否
10 青绿 硬挺 清脆 清晰 平坦 软粘 0.243 0.267 否
11 浅白 硬挺 清脆 模糊 平坦 硬滑 0.245 0.057 否
12 浅白 蜷缩 浊响 模糊 平坦 软粘 0.343 0.099 否
13 青绿 稍蜷 浊响 稍糊 凹陷 硬滑 0.639 0.161 否
14 浅白 稍蜷 沉闷 稍糊 凹陷 硬滑 0.657 0.198 否
15 乌黑 稍蜷 浊响 清晰 稍凹 软粘 0.360 0.370 否
16 浅白 蜷缩 浊响 模糊 平坦 硬滑 0.593 0.042 否
17 青绿 蜷缩 沉闷 稍糊 稍凹 硬滑 0.719 0.103 否`;

/** The rows in which table 4.4 leaves each feature blank. */
const GAPS = {
  色泽: [1, 5, 13],
  根蒂: [9, 17],
  敲声: [3, 12],
  纹理: [8, 10],
  脐部: [6, 15],
  触感: [2, 11],
};
const CATEGORIES = Object.keys(GAPS);
const NUMBERS = ['密度', '含糖率'];

function part(without: string[], gaps: Record<string, number[]> = {}): string {
  const rows = FULL.split('\n').map((line) => line.split(' '));
  const kept = rows[0]!.flatMap((name, at) => (without.includes(name) ? [] : [{ name, at }]));
  return rows
    .map((cells, row) =>
      kept.map(({ name, at }) => (gaps[name]?.includes(row) ? '' : cells[at])).join(),
    )
    .join('\n');
}

export const watermelon = {
  '2.0': part(NUMBERS),
  '2.0a': part(NUMBERS, GAPS),
  '3.0': part([]),
  '3.0a': part(CATEGORIES),
};
