export const playTennis = `Day Outlook Temperature Humidity Wind PlayTennis
D1 Sunny Hot High Weak No
D2 Sunny Hot High Strong No
D3 Overcast Hot High Weak Yes
D4 Rain Mild High Weak Yes
D5 Rain Cool Normal Weak Yes
D6 Rain Cool Normal Strong No
D7 Overcast Cool Normal Strong Yes
D8 Sunny Mild High Weak No
D9 Sunny Cool Normal Weak Yes
D10 Rain Mild Normal Weak Yes
D11 Sunny Mild Normal Strong Yes
D12 Overcast Mild High Strong Yes
D13 Overcast Hot Normal Weak Yes
D14 Rain Mild High Strong No`;

export const loan = `ID 年龄 有工作 有自己的房子 信贷情况 类别
1 青年 否 否 一般 否
2 青年 否 否 好 否
3 青年 是 否 好 是
4 青年 是 是 一般 是
5 青年 否 否 一般 否
6 中年 否 否 一般 否
7 中年 否 否 好 否
8 中年 是 是 好 是
9 中年 否 是 非常好 是
10 中年 否 是 非常好 是
11 老年 否 是 非常好 是
12 老年 否 是 好 是
13 老年 是 否 好 是
14 老年 是 否 非常好 是
15 老年 否 否 一般 否`;

export const restaurant = `Example Alt Bar Fri Hun Pat Price Rain Res Type Est WillWait
x1 Yes No No Yes Some $$$ No Yes French 0-10 Yes
x2 Yes No No Yes Full $ No No Thai 30-60 No
x3 No Yes No No Some $ No No Burger 0-10 Yes
x4 Yes No Yes Yes Full $ Yes No Thai 10-30 Yes
x5 Yes No Yes No Full $$$ No Yes French >60 No
x6 No Yes No Yes Some $$ Yes Yes Italian 0-10 Yes
x7 No Yes No No None $ Yes No Burger 0-10 No
x8 No No No Yes Some $$ Yes Yes Thai 0-10 Yes
x9 No Yes Yes No Full $ Yes No Burger >60 No
x10 Yes Yes Yes Yes Full $$$ No Yes Italian 10-30 No
x11 No No No No None $ No No Thai 0-10 No
x12 Yes Yes Yes Yes Full $ No No Burger 30-60 Yes`;
