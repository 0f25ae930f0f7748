// Exercises whose rows are counted: by a column, or by one for each class.

export const employees = `department status age salary count
sales senior 31..35 46K..50K 30
sales junior 26..30 26K..30K 40
sales junior 31..35 31K..35K 40
systems junior 21..25 46K..50K 20
systems senior 31..35 66K..70K 5
systems junior 26..30 46K..50K 3
systems senior 41..45 66K..70K 3
marketing senior 36..40 46K..50K 10
marketing junior 31..35 41K..45K 4
secretary senior 46..50 36K..40K 4
secretary junior 26..30 26K..30K 6`;

export const xyz = `X Y Z C1 C2
0 0 0 5 40
0 0 1 0 15
0 1 0 10 5
0 1 1 45 0
1 0 0 10 5
1 0 1 25 0
1 1 0 5 20
1 1 1 0 15`;

export const abc = `A B C + -
T T T 5 0
F T T 0 20
T F T 20 0
F F T 0 5
T T F 0 0
F T F 25 0
T F F 0 0
F F F 0 25`;
