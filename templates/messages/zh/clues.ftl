### Thermometers, arrows, dots and the other clues: their rules, and the reasons of steps that use them.

## The rules. $numbers tells whether some clue shows another number than the $usual one, and $dots whether there are any.

rule-bare-cage = 没有标出和的虚线框，框内数字也不能重复。
    .name = 无和虚线框
    .title = 虚线框
rule-disjoint-groups = 各宫中位置相同的格子组成一组，每组数字也不能重复。
    .name = 同位组
    .title = 同位
rule-thermometer = 温度计上的数字从圆头起逐格增大，因此不会重复。
    .name = 温度计
    .title = 温度计
rule-arrow = 箭头上的数字可以重复，加起来等于圆圈里的数。
    .name = 箭头
    .title = 箭头
rule-white-dot = 白点两侧的数字相差1{ $numbers ->
    [other] （点内标有数时，就相差这个数）
   *[usual] {""}
}。
    .name = 白点
    .title = 黑白点
rule-black-dot = 黑点两侧的数字是两倍关系{ $numbers ->
    [other] （点内标有数时，倍数以它为准）
   *[usual] {""}
}。
    .name = 黑点
    .title = 黑白点
rule-non-consecutive = 上下或左右相邻{ $dots ->
    [some] 且中间没有点
   *[none] {""}
}的两格，数字不能相差1。
    .name = 不连续
    .title = 不连续
rule-all-black-dots = 黑点已全部标出：没有点的相邻两格{ $numbers ->
    [other] 不成黑点所示的倍数
   *[usual] 不成两倍
}关系。
    .name = 黑点全标
    .title = 黑点全标
rule-xv = X两侧的数字之和为10，V两侧的数字之和为5。
    .name = X和V
    .title = XV
rule-all-xv = 上下或左右相邻的两格之间如果没有X或V，两格之和就既不是10也不是5。
    .name = XV全标
    .title = XV
rule-odd = 灰色圆形格填奇数。
    .name = 奇数格
    .title = 奇偶
rule-even = 灰色方形格填偶数。
    .name = 偶数格
    .title = 奇偶
rule-minimum = 符号朝内的格子小于这些方向上的邻格。
    .name = 最小格
    .title = 最大最小
rule-maximum = 符号朝外的格子大于这些方向上的邻格。
    .name = 最大格
    .title = 最大最小
rule-whispers = 耳语线（实线）上相邻两格至少相差{ $usual }{ $numbers ->
    [other] （线上标有数时，以该数为准）
   *[usual] {""}
}。
    .name = 德国耳语线
    .title = 耳语
rule-renban = 连数线（空心线）上是一组不重复的连续数字，顺序不限。
    .name = 连数线
    .title = 连数
rule-palindrome = 回文线（虚线）上的数字，正着读和倒着读都一样。
    .name = 回文线
    .title = 回文
rule-between-line = 连接两个圆圈的线上，数字必须比一个圆圈里的数大，比另一个小。
    .name = 区间线
    .title = 区间
rule-region-sum-line = 区域等和线（点线）被宫的边界分成几段，每段的数字之和都相同。
    .name = 区域等和线
    .title = 区域等和
rule-little-killer = 盘外带箭头的数是该斜线上数字之和，数字可以重复。
    .name = 小杀手和
    .title = 小杀手
rule-sandwich = 盘外的数表示该行（列）中夹在1和{ $size }之间的数字之和。
    .name = 三明治和
    .title = 三明治
rule-quadruple = 圆圈周围的四格包含圈内的全部数字。
    .name = 四格提示
    .title = 四格提示

## One clue: its name in a sentence, the heading of a step, and what it demands. It runs from $first to $last.

clue-thermometer = 从{ $first }到{ $last }的温度计
    .heading = 温度计
    .rule = 温度计上的数字从{ $first }到{ $last }逐格增大。
clue-arrow = 从{ $first }到{ $last }的箭头
    .heading = 箭头
clue-white-dot = { $first }与{ $last }之间的白点
    .heading = 白点
    .rule = { $first }与{ $last }之间有白点，两格相差{ $value }。
clue-black-dot = { $first }与{ $last }之间的黑点
    .heading = 黑点
    .rule = { $first }与{ $last }之间有黑点，一格是另一格的{ $value }倍。
clue-xv = { $first }与{ $last }之间的{ $value ->
    [5] V
   *[other] X
}
    .heading = { $value ->
        [5] V
       *[other] X
    }和
    .rule = { $first }与{ $last }之间有{ $value ->
        [5] V
       *[other] X
    }，两格之和为{ $value }。
clue-odd = 奇数格{ $first }
    .heading = 奇数格
    .rule = { $first }是奇数格。
clue-even = 偶数格{ $first }
    .heading = 偶数格
    .rule = { $first }是偶数格。
clue-minimum = 最小格{ $first }
    .heading = 最小格
    .rule = { $first }是最小格，小于它的邻格。
clue-maximum = 最大格{ $first }
    .heading = 最大格
    .rule = { $first }是最大格，大于它的邻格。
clue-whispers = 从{ $first }到{ $last }的耳语线
    .heading = 耳语线
    .rule = 从{ $first }到{ $last }的耳语线上，相邻两格至少相差{ $value }。
clue-renban = 从{ $first }到{ $last }的连数线
    .heading = 连数线
    .rule = 从{ $first }到{ $last }的连数线上是{ SPELLED($count) }个连续数字。
clue-palindrome = 从{ $first }到{ $last }的回文线
    .heading = 回文线
    .rule = 在回文线上，{ $cells }位置对称，数字相同。
clue-between-line = { $first }与{ $last }之间的区间线
    .heading = 区间线
    .rule = 从{ $first }到{ $last }的线上，数字介于这两格之间。
clue-region-sum-line = 从{ $first }到{ $last }的区域等和线
    .heading = 区域等和线
clue-little-killer = 从{ $first }起和为{ $value }的斜线
    .heading = 小杀手
clue-sandwich = { $house }和为{ $value }的三明治
    .heading = 三明治
    .rule = 在{ $house }中，1和{ $count }之间的数字之和为{ $value }。
clue-quadruple = { $first }与{ $last }之间的圆圈
    .heading = 四格提示
    .rule = 从{ $first }到{ $last }的四格必须包含{ $digits }。

## Clues that are sums. $rest is an equation of the open cells.

clue-means = { COUNT($filled) ->
    [0] {""}
   *[other] 已有{ $filled }，
}{ $clue }要求{ $rest }。
clue-term = { $times ->
    [1] {""}
   *[other] { $times } ×{" "}
}{ $cell }
adding-clues = { $houses }的总和是{ $whole }。从中减去{ SERIES($parts) }。
    .sum = { $name }（和为{ $sum }）
    .arrow = { $name }（线上数字之和等于{ $circle }{ $place ->
        [inside] ，所以{ $circle }要多算一次
       *[outside] {""}
    }）
adding-rest = { COUNT($filled) ->
    [0] {""}
   *[other] 已有{ $filled }，
}可得{ $rest }。
name-clue-sum = { $sum }法则

## What one clue allows its cells. A $side is "least" or "most".

limit-filled = 已有{ $filled }。
limit-pairs = 只能是{ OR($pairs) }。
    .pair = { $low }配{ $high }
limit-beside = { $source }是{ $own }，所以{ $cells }是{ OR($digits) }。
limit-partner = 所以{ $cells }是{ OR($digits) }。
limit-no-partner = 所以{ $cells }不能是{ OR($digits) }。
limit-place = 它共有{ $count }格，{ $cell }是第{ $place }格，所以只能是{ COUNT($digits) ->
    [1] { $digits }
    [2] { OR($digits) }
    [3] { OR($digits) }
    [4] { OR($digits) }
   *[other] { FIRST($digits) }到{ LAST($digits) }
}。
    .ordinal = 第{ $place }
    .others = 其他各格同理。
limit-bound = { $source }{ $side ->
    [exact] {""}
    [most] 最多
   *[least] 至少
}是{ $limit }，所以{ SERIES($parts) }。
    .part = { $cells }{ $side ->
        [most] 最多
       *[least] 至少
    }是{ $own }
limit-middle = 没有数字与{ OR($digits) }相差{ $gap }，所以它不能填在耳语线上。
limit-turns = 线上的数字一大一小交替出现。{ $source }是{ $side ->
    [low] 小数字
   *[high] 大数字
}，所以{ SERIES($parts) }。
    .part = { $cells }是{ $side ->
        [low] 小数字
       *[high] 大数字
    }（{ FIRST($digits) }到{ LAST($digits) }）
limit-flanked = 如果{ $cell }是{ OR($digits) }，{ $flanks }就得填同一个数字（{ OR($partners) }），可是它们彼此能看到。
limit-different = { $different }各不相同，所以{ $cell }{ $side ->
    [most] 最多
   *[least] 至少
}是{ $own }。
limit-runs = 所以线上的数字只能是{ OR($runs) }。
limit-confined = 这里需要{ $digits }，而能填的位置只有{ $cells }。
    .all = { COUNT($cells) ->
        [1] 剩下的空格
       *[other] 所有空格都
    }要用来填{ $digits }。
limit-end = 要让两端之间容得下{ $count ->
    [1] 线上的数字
   *[other] { SPELLED($count) }个不同数字
}，{ $end }只能是{ OR($digits) }。
limit-inside = 这样两端之间只能是{ OR($digits) }。
limit-lengths = { $sum ->
    [0] 所以这两个数字相邻。
   *[other] 两者之间的格数是{ OR($lengths) }。
}
limit-fillings = 只剩以下填法：{ SERIES($parts) }。
    .part = { $ends }之间是{ OR($all) }
limit-sum-side = { PLUS($cells) }{ $side ->
    [most] 最多
   *[least] 至少
}是{ $total }。
    .different = { $cells }的{ SPELLED(COUNT($cells)) }个不同数字之和{ $side ->
        [most] 最多
       *[least] 至少
    }是{ $total }。
limit-sum-alone = 所以{ $cells }{ $own_side ->
    [most] 最多
   *[least] 至少
}是{ $own }。
limit-sum-cell = { PLUS($others) }{ $side ->
    [most] 最多
   *[least] 至少
}是{ $rest }，所以{ $cells }{ $own_side ->
    [most] 最多
   *[least] 至少
}是{ $own }。
limit-sum-cells = 在{ $cells }中任取一格，等式同一边的其余各格之和{ $side ->
    [most] 最多
   *[least] 至少
}是{ $rest }，所以它{ $own_side ->
    [most] 最多
   *[least] 至少
}是{ $own }。
limit-heavy = 由其余各格可知，{ $term }的范围是{ $least }到{ $most }，所以{ $cell }是{ OR($digits) }。

## A clue and the cells around it. $parts are those of a conclusion.

clue-no-way = 这样，要满足这条线索，以下填法都不成立：{ SERIES($parts) }。
clue-needs = 不用{ a-digit }就无法满足这条线索。所以{ is-on }，能看到{ COUNT($on) ->
    [1] 这一格
    [2] 这两格
   *[other] 以上全部位置
}的格子都不能填这个数字。
clue-block = 如果{ $count ->
    [1] { $victims }
   *[other] 以下任何一种填法（{ SERIES($parts) }）
}为真，{ $by ->
    [neighbours] 结合无标记邻格的规则，
   *[sight] {""}
}就会排除{ $taken }，{ $clue }便无法满足。
name-clue-subset = 线索{ COUNT($digits) ->
    [2] 数对
   *[other] 三数组
}{ by-innies }
chain-by-clue = 有了{ $source }，根据{ $clue }，以下填法都不成立：{ SERIES($parts) }。
net-clue-last = { is-on }，这是{ $sum }的要求{ by-lines }。
empty-clue = { $sum }无法满足

## Neighbours that no mark joins.

beside = 由于{ $mark ->
    [dot] 两格之间没有点
    [letter] 两格之间没有X或V
    [none] 相邻两格不能连续
   *[any] 两格之间没有点或字母
}，{ $source }使邻格的以下填法都不成立：{ SERIES($parts) }。
missing-mark = { $count ->
    [2] 两种情况下
   *[other] 每种情况下
}，{ $victims }都会{ OR($reasons) }。
unmarked-equal = 与它冲突
unmarked-non-consecutive = 与它相邻且相差1
unmarked-all-black-dots = 与它构成黑点关系（但中间没有黑点）
unmarked-all-xv = 与它凑成10或5（但中间没有X或V）

## Pages

opening-clues = 多数步骤都从某条线索（如一条线或一个点）入手，用它缩小相关格子的取值范围。格子已经能看到的数字不再列出。
stage-clues = 线索与直接出数
    .houses = { $sum }法则、线索与直接出数
limit-reach = 其余每格与{ $source }相差{ $reach ->
    [1] 1
   *[other] 1到{ $reach }
}。
cell-can-only-be = { $cell }只能是{ OR($digits) }。
cells-cannot-be = { $cells }都不能是{ OR($digits) }。
limit-not-an-end = 如果{ $end }是{ OR($digits) }，另一端无论填什么，中间都容不下{ $count ->
    [1] 线上的数字
   *[other] { SPELLED($count) }个不同数字
}。
limit-sum-all = { $cells }中{ COUNT($others) ->
    [1] 任一格
   *[other] 任意{ SPELLED(COUNT($others)) }格之和
}{ $side ->
    [most] 最多
   *[least] 至少
}是{ $rest }，所以每格{ $own_side ->
    [most] 最多
   *[least] 至少
}是{ $own }。
line-like = { $clue }与第{ $step }步同理。
line-all-like = ({ $first }–{ $last }) 另有{ $count }条线索与第{ $step }步同理。从{ $cells }中删去{ $digits }。
