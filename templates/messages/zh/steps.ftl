### The reasons and conclusions of steps.

conclusion-remove = 删去{ SERIES($parts) }。
    .part = { $cells }的{ $digits }
conclusion-place = 在{ SERIES($parts) }。
    .part = { $cells }填入{ $digits }
conclusion-keep = { SERIES($parts) }。
    .part = { $cells }只保留{ $digits }

earlier-step = 第{ $number }步已删去{ SERIES($parts) }。
earlier-work = 前面已删去{ SERIES($parts) }。

bond = { $cells }{ COUNT($cells) ->
        [1] {""}
       *[other] 都
    }{ $bond ->
       *[cage] 与{ $cell }在同一个虚线框里
        [knight] 与{ $cell }相隔一个马步
        [king] 与{ $cell }斜角相邻
        [thermometer] 与{ $cell }在同一支温度计上
        [renban] 与{ $cell }在同一条连数线上
    }。
bond-in-house = { $cells }同在{ $house }。

## Singles

full-house = { $house }只剩{ $cell }一个空格，也只缺{ $digit }这一个数字。

naked-single-look = 观察{ $cell }。
naked-single-house = 它所在的{ kind-of-house }已有{ $digits }。
naked-single-bond = { $bond ->
   *[cage] 它所在的虚线框已有{ $digits }。
    [knight] 它与{ $sources }相隔一个马步。
    [king] 它与{ $sources }斜角相邻。
    [thermometer] 它所在的温度计上已有{ $sources }。
    [renban] 它所在的连数线上已有{ $sources }。
}
naked-single-left = 能填的只剩{ $digit }。

hidden-single-need = { $house }还缺{ a-digit }。
hidden-single-alone = 这里只有一个空格。
hidden-single-hatched = { sources-rule-out }后，只剩一个空格可填。
hidden-single-left = 这样就只剩一格可填。
hidden-single-rest-hatched = 再{ sources-rule-out }，其余空格中只剩一格可填。
sources-rule-out = 用{ $sources }的{ DIGIT($sources) }作排除

## Intersections and subsets

intersection-places = 在{ $base }中，{ a-digit }只能填在{ OR($cells) }。
intersection-result = 无论填在哪一格，它都落在{ $house }，所以该{ kind-of-house }的其他格子都不能再填它。
intersection-seen = { $victims }{ COUNT($victims) ->
        [1] {""}
       *[other] 都
    }能同时看到{ COUNT($cells) ->
        [2] 这两格
       *[other] 这几格
    }，所以不能填这个数字。
name-pointing = 宫区块
name-common-peer = 共同作用格
name-claiming = 行列区块

naked-subset-seen = 在{ $house }中，{ $cells }合起来只能填{ $digits }。{ all-of-the-subset }个数字正好被用完，所以能同时看到{ all-of-the-subset }格的格子都不能再填它们。
naked-subset = { $cells }合起来只能填{ $digits }。{ all-of-the-subset }格正好用完{ all-of-the-subset }个数字，所以{ $houses }的其他格子都不能再填它们。
hidden-subset = 在{ $house }中，数字{ $digits }都只能填在{ $cells }之中。这{ SPELLED(COUNT($digits)) }个数字正好占满{ all-of-the-subset }格，别的数字就填不进去了。
all-of-the-subset = 这{ SPELLED(COUNT($cells)) }

## The law of leftovers

leftovers = { COUNT($lines) ->
    [1] 每个数字在{ $lines }中出现一次，在{ $regions }中也是一次。
   *[other] 每个数字在{ $lines }中共出现{ SPELLED(COUNT($lines)) }次，在{ $regions }中也是{ SPELLED(COUNT($lines)) }次。
}
leftovers-cells = 除了{ $lines }之内的{ $innies }和之外的{ $outies }，两边的格子完全重合。所以多出来的{ COUNT($innies) ->
        [1] 这两格要填同一个数字
       *[other] 这两部分要填同一组数字
    }。
leftovers-lack = { COUNT($own) ->
    [1] { $own }不能填{ $digits }，所以{ $other }也不能。
   *[other] { $own }都不能填{ $digits }，所以{ $other }也都不能。
}
leftovers-repeat = 因此，{ OR($sources) }的{ DIGIT($sources) }必须也出现在{ OR($own) }{ COUNT($own) ->
        [1] {""}
       *[other] ，而其中只有{ $on }能填它
    }。{ COUNT($on) ->
        [1] {""}
       *[other] 能同时看到这几个位置的格子都不能是{ DIGIT($on) }。
    }

## Sums

sum-equation = { PLUS($added) }{ COUNT($subtracted) ->
    [0] {" "}= { $amount }
   *[other] { $sign ->
        [more] {" "}= { PLUS($subtracted) } + { $amount }
        [less] {" "}+ { $amount } = { PLUS($subtracted) }
       *[equal] {" "}= { PLUS($subtracted) }
    }
}
sum-in-words = { COUNT($subtracted) ->
    [0] { $added }{ COUNT($added) ->
        [1] 是
       *[other] 之和是
    }{ $amount }
   *[other] { PLUS($added) }{ $sign ->
        [more] 比{ PLUS($subtracted) }大{ $amount }
        [less] 比{ PLUS($subtracted) }小{ $amount }
       *[equal] 等于{ PLUS($subtracted) }
    }
}
sum-others = { PLUS($added) }{ COUNT($subtracted) ->
    [0] {""}
   *[other] {" "}– { MINUS($subtracted) }
}
sum-name = { $cells }之和

cage-single = { COUNT($digits) ->
    [0] { $cage }只有一格，角上标的和就是这一格的数字。
   *[other] { $cage }只剩{ $cell }没填，而{ $sum } – { MINUS($digits) } = { $digit }。
}
cage-empty = 由{ $cage }可知，{ $rest }。
cage-begun = { $cage }里已有{ $digits }，所以{ $rest }。
cage-look = 观察{ $cage }。
cage-ways = { $cage }有{ SPELLED(COUNT($cells)) }格，所以只能是{ OR($all) }。
sum-sees = { COUNT($cells) ->
        [1] { $cells }
        [2] 这两格都
       *[other] 这几格都
    }能看到{ $sources }。
    .digit = { $digit }（{ $sources }）
sum-lacks = { COUNT($cells) ->
        [1] { $cells }
        [2] 这两格都
       *[other] 这几格都
    }已不能填{ $digits }。

combinations = { COUNT($all) ->
    [1] 只有{ $all }这一种组合。
   *[other] 组合只能是{ OR($all) }。
}
combinations-crowded = 数字{ $digits }都只能填在{ $places }，位置不够，所以排除{ $failed }。
combinations-left = 可用的组合只剩{ OR($all) }。
sum-bound = { $others }{ $side ->
       *[least] 至少
        [most] 最多
    }是{ $limit }，所以{ $cell }{ $own_side ->
       *[least] 至少
        [most] 最多
    }是{ $own }。
sum-gap = 如果{ $cell }是{ OR($digits) }，{ $others }就得是{ OR($amounts) }，但用这些格子能填的数字凑不出来。
sum-repeats = 如果{ $cell }是{ OR($digits) }，{ $others }就得是{ OR($amounts) }，这样这个数字就得再用一次。
sum-partner-is = 所以{ $cell }是{ OR($digits) }。
sum-partner-is-not = 所以{ $cell }不能是{ OR($digits) }。
sum-layouts = 所以{ $cells }依次是{ OR($all) }。

adding-cages = { COUNT($sums) ->
    [0] { $houses }中没有可以计入的虚线框。
    [1] { adding-cages.place }和为{ $total }。
   *[other] { adding-cages.place }合计{ PLUS($sums) } = { $total }。
}
    .place = { COUNT($outies) ->
        [0] 完全位于{ $houses }中的虚线框
       *[other] { $houses }的虚线框（含伸到外面的{ $outies }）
    }
adding-innies = 加上{ $filled }，得{ $total }。
adding-outies = 减去外面{ $filled }，得{ $total }。
adding-exchange = 这里多算了{ $outies }，少算了{ $innies }。
adding-houses = { $houses }的总和是{ $whole }，所以{ $result }。
name-innies = { COUNT($outies) ->
    [0] 45法则（内格）
   *[other] { COUNT($innies) ->
        [0] 45法则（外格）
       *[other] 45法则（内格与外格）
    }
}

sum-needs = 不用{ a-digit }就凑不出这个和。所以{ is-on }，{ COUNT($on) ->
        [1] 能看到这一格
        [2] 能同时看到这两格
       *[other] 能同时看到这几格
    }的格子都不能是{ $digit }。
sum-without = 如果不用{ $digit }，{ SERIES($parts) }。
    .part = { PLUS($cells) }{ $side ->
        [most] 最多
       *[least] 至少
    }是{ $total }
share-of-cell = { $cell }只能是{ OR($digits) }。
shares-of-whole = 按这些格子的候选数，只能填{ OR($shares) }。
shares-of-part = 再看候选数，位于{ $house }的{ $cells }只能填{ OR($shares) }。
shares-confined = 这就排除了{ $shares }。
shares-clash = 如果{ $cells }填{ OR($shares) }，{ $house }剩下的数字就不够{ $rival }用了。
shares-left = 所以{ $cells }填的是{ OR($shares) }。
shares-take = 这样，{ $house }的其他格子就不能再填{ $digits }。
shares-fit = 结合现有的候选数，{ SERIES($cells) }。
    .cell = { $cell }只能是{ OR($digits) }
shares-locked = 以上每一组都至少要用到{ $digits }中的一个。它们合起来正好用完{ $house }的这些数字，所以该区域的其他格子都不能再填这些数字。
by-innies = { $of ->
   *[cages] {""}
    [innies] （借助45法则）
}
name-needed-digit = 必含数字{ by-innies }
name-confined-digit = 受限数字{ by-innies }
name-clash = 组合冲突{ by-innies }
name-killer-subset = { COUNT($digits) ->
        [2] 杀手数对
       *[other] 杀手三数组
    }{ by-innies }

## Fish

fish = 在{ $bases }中，{ a-digit }只能填在{ $covers }。{ fish-take }，所以{ $covers }里不能再有别的{ $digit }。
fish-with-fins = 在{ $bases }中，{ a-digit }只能填在{ $covers }，或者填在鱼鳍{ $fins }。
fish-fin-cases = { COUNT($fins) ->
    [1] 如果鱼鳍不是{ $digit }，{ fish-take }，这些区域里不能再有别的{ $digit }。如果鱼鳍是{ $digit }，能看到它的格子就都不能是{ $digit }。
   *[other] 如果鱼鳍都不是{ $digit }，{ fish-take }，这些区域里不能再有别的{ $digit }。如果某个鱼鳍是{ $digit }，能看到它的格子就都不能是{ $digit }。
}
fish-fin-result = 无论哪种情况，{ $victims }都不能填这个数字。
fish-take = 这{ SPELLED(COUNT($bases)) }个{ $digit }必然{ $across ->
        [row] 各占其中一行
        [column] 各占其中一列
       *[mixed] 在后一组区域中各占一个
    }
name-fish = { $kind ->
   *[basic] { name-fish.size }
    [finned] 带鳍{ name-fish.size }
    [sashimi] 退化{ name-fish.size }
    [franken] 宫内{ name-fish.size }
    [finned-franken] 带鳍宫内{ name-fish.size }
    [mutant] 交叉{ name-fish.size }
    [finned-mutant] 带鳍交叉{ name-fish.size }
}
    .size = { $size ->
       *[2] 二阶鱼
        [3] 三阶鱼
        [4] 四阶鱼
        [5] 五阶鱼
        [6] 六阶鱼
    }

## Wings

wing-pivot = 拐点{ $cell }只能是{ OR($digits) }。
wing-case = 如果拐点是{ $digit }，{ $wing }就是{ DIGIT($wing) }。
y-wing-result = 所以这两个翼格中至少有一个是{ $digit }，能同时看到它们的格子都不能是{ $digit }。
xyz-wing-result = 所以这三格中至少有一格是{ $digit }，能同时看到这三格的格子都不能是{ $digit }。

wxyz-cells = 拐点{ $pivot }和翼格{ $wings }合起来只含{ $digits }。
wxyz-cases = 翼格{ $wing }只能是{ $digit }或{ DIGIT($wing) }。如果它是{ DIGIT($wing) }，{ COUNT($pivot) ->
        [1] 拐点就不是
       *[other] 拐点就都不是
    }{ DIGIT($wing) }。这样{ $cells }只剩{ $digits }可填，而它们彼此都能看到，所以三个数字都要用上。
wxyz-result = 无论哪种情况，{ $on }中都至少有一格是{ DIGIT($on) }。能同时看到{ COUNT($on) ->
        [2] 这两格
       *[other] 这几格
    }的格子都不能是{ DIGIT($on) }。
wxyz-locked = 其中每个数字在这四格里的位置都彼此能看到，所以哪个数字都不能用两次。于是四格正好用完四个数字。一个格子只要能看到某个数字在这四格里的全部位置，就不能填这个数字。

## Colouring

shape = { $shape ->
   *[square] 方形
    [circle] 圆形
    [diamond] 菱形
    [hexagon] 六边形
}
other-shape = { $other_shape ->
   *[square] 方形
    [circle] 圆形
    [diamond] 菱形
    [hexagon] 六边形
}
medusa-pairs = 每条实线连接某个数字在一个区域中仅有的两个位置。这样的一对必定一真一假；一格中仅有的两个候选数也是如此。
medusa-sides = 给这些成对的候选数交替标上方形和圆形。那么要么方形全为真，要么圆形全为真。
colouring-pairs = { COUNT($houses) ->
        [1] 在{ $houses }中，{ a-digit }只有两个位置
       *[other] 在{ $houses }中，{ a-digit }各只有两个位置
    }。这样的每一对位置，必定一格是{ $digit }，另一格不是。
colouring-first-cluster = 给相连的各对位置交替做标记。要么方形（{ $one }）全是{ $digit }，要么圆形（{ $other }）全是{ $digit }。
colouring-second-cluster = 在第二组中，要么菱形（{ $one }）全是{ $digit }，要么六边形（{ $other }）全是{ $digit }。
colouring-trap = { $victim }能同时看到{ shape }{ $one }和{ other-shape }{ $other }，所以无论哪种情况都不能填这个数字。
medusa-trap = { $victim }的{ DIGIT($victim) }既与一个{ shape }（{ $one }的{ DIGIT($one) }）冲突，又与一个{ other-shape }（{ $other }的{ DIGIT($other) }）冲突，所以无论哪种情况都会被排除。
colouring-likewise = { $count ->
    [1] 另一处删数也是同样的道理。
   *[other] 其余的删数也是同样的道理。
}
colouring-clash = { $one }和{ $other }都是{ shape }，却彼此能看到，不可能同时为真。
medusa-clash = { $one }的{ DIGIT($one) }和{ $other }的{ DIGIT($other) }都是{ shape }，却互相冲突，不可能同时为真。
medusa-starves = { $cell }的每个候选数都能看到一个数字相同的{ shape }；如果{ shape }为真，这一格就无数可填。
colouring-bridge = { shape }{ $one }能看到{ other-shape }{ $other }，所以两者不能同时为真。
colouring-bridge-result = 于是{ shape }和{ other-shape }至少有一种为真。
colouring-squeezed = { shape }{ $one }能看到菱形{ $diamond }，{ shape }{ $other }能看到六边形{ $hexagon }。而菱形和六边形必有一种为真。
colouring-verdict = 所以{ shape }全为假，{ other-shape }全为真。

## Uniqueness

rectangle-no-givens = 这个矩形的四个角都不是提示数。
rectangle-deadly = 如果{ $corners }只填{ $digits }，这两个数字就可以互换，题目便有两个解，与唯一解矛盾。
rectangle-one-corner = 只有{ $roof }还有别的候选数，所以它必须填{ OR($extras) }。
rectangle-one-digit = 要避免这种情况，只能让{ OR($roof) }填{ DIGIT($roof) }，所以能同时看到{ COUNT($roof) ->
        [2] 这两格
       *[other] 这三格
    }的格子都不能填它。
rectangle-subset = 所以{ OR($roof) }要填{ OR($extras) }。把这一格与{ $cells }合起来看，一共{ SPELLED(COUNT($digits)) }格，只能填{ $digits }。这些数字正好被用完，所以能同时看到以上各格的格子都不能再填它们。
rectangle-locked = { $floor }没有别的候选数。在{ $house }中，{ a-digit }只能填在{ OR($roof) }，所以其中一格是{ $digit }。如果另一格是{ $other }，就会形成上述致命结构。
rectangle-diagonal = { $floor }没有别的候选数。在{ $lines }中，{ a-digit }只能填在矩形的角上，所以两个{ $digit }必在对角。如果它们填在{ $roof }，那么{ $floor }就都是{ $other }，形成上述致命结构。
rectangle-hidden = { $opposite }没有别的候选数。在{ $lines }中，{ a-digit }只能填在矩形的角上。如果{ $corner }是{ $other }，那么{ $beside }都是{ $digit }，{ $opposite }就是{ $other }，形成上述致命结构。
name-unique-rectangle = 唯一矩形（类型{ $number }）
name-avoidable-rectangle = 可规避矩形（类型{ $number }）

grave-near = 除{ $cell }外，每个空格都恰好有两个候选数。如果去掉{ $extra }的{ $digit }，那么每行、每列、每宫所缺的每个数字也都恰好有两个位置。
grave-result = 那样的话，只要有一个解，把每格都换成另一个候选数，就又是一个解。但题目只有一个解，所以这个{ $digit }为真。

## Sue de Coq

sue-de-coq-cells = { $crossing }位于{ $house }与{ $block }的相交处。再加上同{ kind-of-house }的{ $in_line }和{ $block }的{ $in_box }，一共{ SPELLED($count) }格。
sue-de-coq-digits = 在这些格子里，{ $line }的部分最多能填{ $in_line }各一次，{ $block }的部分最多能填{ $in_box }各一次。
sue-de-coq-crossing = { COUNT($digits) ->
    [1] 相交处最多能填一次{ $digits }。
   *[other] 相交处最多能填{ $digits }各一次。
}
sue-de-coq-result = 这些数字刚好够填{ SPELLED($count) }格，所以每一个都要用在这里，相应区域的其他格子就不能再填它。

## Chains

is-on = { OR($on) }是{ DIGIT($on) }
is-off = { COUNT($off) ->
    [1] { $off }不是{ DIGIT($off) }
    [2] { FIRST($off) }和{ LAST($off) }都不是{ DIGIT($off) }
   *[other] { $off }都不是{ DIGIT($off) }
}

set-introduced = 待定数组{ $letter }（{ $cells }）有{ SPELLED(COUNT($cells)) }格，含{ $digits }这{ SPELLED(COUNT($digits)) }个数字。
set-rule = { $count ->
    [1] 它只要少了一个数字，其余数字就都要用上。
   *[other] 待定数组只要少了一个数字，其余数字就都要用上。
}

link-opening = 如果{ link.condition }，那么{ link.result }。
link = 于是{ link.condition }，所以{ link.result }。
    .condition = { $within ->
        [set] 数组{ $letter }里没有{ DIGIT($off) }
        [set-to-cell] 数组{ $letter }里没有{ DIGIT($off) }
       *[other] { is-off }
    }
    .result = { $within ->
        [cell] 它只能是另一个候选数{ $digit }
        [set] 它必须用上{ a-digit }，即{ is-on }
        [set-to-cell] 它要用上其余所有数字，使{ $on }只剩{ $digit }
        [cell-to-set] 它会占用数组{ $letter }的另一个数字，该数组就必须用上{ a-digit }，即{ is-on }
       *[house] { is-on }（{ $house }的{ DIGIT($on) }只剩{ COUNT($on) ->
            [1] 这一处
           *[other] 这几处
        }）
    }
link-branching = 另外，由第{ $line }句可知{ link.condition }，所以{ link.result }。
link-in-case = 如果{ $option }是{ DIGIT($option) }，那么{ link.condition }，所以{ link.result }。

two-pairs = 在{ $houses }中，{ a-digit }各只有两个位置。
empty-rectangle = 在{ $block }中，能填{ a-digit }的位置全都在{ OR($lines) }上。
w-wing = { $cells }都只有候选数{ $digits }。
remote-pair = 连起来的这些格子都只有候选数{ $digits }，所以这两个数字沿着链交替出现。
remote-pair-result = 因此{ $cells }填的数字不同，能同时看到这两格的格子，这两个数字都不能填。

chain-contradiction = { COUNT($on) ->
    [1] 这与开头的假设矛盾。所以{ is-on }。
   *[other] 这与开头的假设矛盾。所以{ is-on }，能同时看到这几格的格子都不能是{ DIGIT($on) }。
}
chain-one-digit = 所以{ $on }中至少有一格是{ DIGIT($on) }。能同时看到{ COUNT($on) ->
        [2] 这两格
       *[other] 这几格
    }的格子都不能是{ DIGIT($on) }。
chain-two-digits = 所以“{ OR($first) }是{ DIGIT($first) }”和“{ is-on }”至少有一个成立。无论哪个成立，都能排除{ $victims }。
chain-loop = 这就回到了起点：{ is-off }。所以这条链是一个环，要么顺着推全部成立，要么反着推全部成立。无论哪种情况，都有以下结论：{ SERIES($facts) }。
    .in-house = { is-on }（排除{ $victims }）
    .in-cell = { is-on }或{ $digit }（排除{ $victims }）
    .in-set = 数组{ $letter }里必有{ $digits }（排除{ $victims }）
fork = 所以，要么{ is-on }，要么以上各句全都成立。前一种情况能排除{ $victims }，后一种情况同样能排除：{ SERIES($ends) }。
    .end = 第{ $line }句排除{ $victims }

name-als-xz = ALS-XZ
    .loop = ALS-XZ（双连接）
name-wxyz-wing = WXYZ-Wing
    .loop = WXYZ-Wing（双连接）
name-als-xy-wing = ALS-XY-Wing
    .loop = ALS-XY-Wing环
name-als-chain = 待定数组链
    .loop = 待定数组环
name-chain-with-sets = 带待定数组的链
    .loop = 带待定数组的环
name-grouped-x-chain = 同数区块链
    .loop = 同数区块环
name-grouped-chain = 区块链
    .loop = 区块环
name-x-chain = 同数链
    .loop = 同数环
name-xy-chain = 双值格链
    .loop = 双值格环
name-fork = 分支链
name-w-wing = W-Wing
    .loop = W-Wing环
name-m-wing = M-Wing
    .loop = M-Wing环
name-s-wing = S-Wing
    .loop = S-Wing环
name-l-wing = L-Wing
    .loop = L-Wing环
name-h-wing = H-Wing
    .loop = H-Wing环
name-alternating-chain = 交替推理链
    .loop = 连续环

## Multi-sector locked sets

msls-cells = 观察{ $rows }与{ $columns }相交处的{ $count }个空格。
sk-loop-cells = 观察带底色的{ $count }格，它们穿过{ $boxes }围成一个环。
msls-covers = 它们的每个候选数都在这份清单里：{ SERIES($covers) }。
    .house = { $house }的{ $digits }
msls-result = 每个数字在一个区域里只出现一次，所以这份清单最多能填{ $count }格。因此清单上的数字全都要用上，都不能再填在相应区域的其他格子里。
name-sk-loop = 多米诺环

## The exocet

exocet-cells = 基准格{ $base }要填{ $digits }中的两个。目标格是{ $targets }。任取一个填在基准格的数字，看它在{ $lines }中的位置：它不能填在能看到基准格的格子里。
exocet-fish = 不算目标格，能容纳它的区域总是少一个：{ SERIES($facts) }。
    .digit = { COUNT($covers) ->
        [0] { $lines }的{ $digit }无处可填
       *[other] { $lines }的{ $digit }只能填在{ $covers }
    }
exocet-rule = 所以，无论基准格填哪两个数字，它们都必须各占一个目标格。目标格与基准格填的是同样的两个数字。
exocet-again = 第{ $step }步已证明这里有飞鱼导弹：目标格{ $targets }与基准格{ $base }填的是同样的两个数字。
exocet-targets = 所以目标格只能填{ OR($digits) }。
exocet-greedy = 可用的区域太少，{ OR($digits) }一旦填入基准格，就要占掉两个目标格，使基准格的另一个数字没有目标格可用。所以它既不在基准格，也不在目标格。
exocet-mirror-rule = { $target }的数字也在基准格中，而不在另一个目标格中。这样，它在{ $block }就只能填在{ OR($mirror) }。
exocet-unmirrored = { exocet-mirror-rule }所以它不能是{ $digits }。
exocet-mirror = { exocet-mirror-rule }它是{ OR($digits) }，所以要填在{ $cell }，这一格不能再填别的数字。
exocet-stranded = 现在两个目标格都不能填{ $digits }，所以基准格也不能。
exocet-certain = 由此可以确定，{ $digit }既在基准格中，也在一个目标格中。一个格子只要能看到它在基准格中的全部位置，或者能看到它在目标格中的全部位置，就不能是{ $digit }{ COUNT($covers) ->
        [0] {""}
       *[other] ；而且{ $covers }的{ $digit }都要落在带底色的行列里
    }。

## The tridagon

tridagon-cells = { $boxes }各有三个带底色的格子，同一宫的三格既不同行也不同列。假设这十二格只填{ $digits }。
tridagon-parity = 把{ $a }、{ $b }、{ $c }在钟面上摆成一圈。依次读出一个宫的三个数字，转向不是顺时针就是逆时针。左右并排的两宫，从上往下读时转向必须相同，否则某一行会有重复的数字。上下相对的两宫，从左往右读时转向必须相同。
tridagon-slopes = 在{ $falling }中，三格向右下方倾斜（出了宫的边界就从另一边接上），所以两种读法的转向相同。在{ $rising }中，三格向右上方倾斜，所以两种读法的转向相反。绕四个宫走一圈，转向会颠倒奇数次，起点的宫就得既是顺时针又是逆时针。这是不可能的。
tridagon-guardians = { $count ->
    [1] 所以这些格子里仅有的另一个候选数（守护者）为真：{ $guardians }。
   *[other] 所以这些格子里的其他候选数（守护者）至少有一个为真：{ $guardians }。
}
tridagon-again = 第{ $step }步已证明，三值死环的十二格不能全都只填{ OR($digits) }。{ tridagon-guardians }
tridagon-at-once = 每个守护者都能排除{ $victims }。
name-tridagon-chain = 三值死环强制链
name-tridagon-net = 三值死环强制网

## Forcing chains

cases-of-cell = { $cell }只能是{ OR($digits) }。
cases-of-stem = 花心{ $cell }只能是{ OR($digits) }。
cases-of-house = 在{ $house }中，{ a-digit }只能填在{ OR($cells) }。
cases-in-turn = 下面分{ SPELLED($count) }种情况讨论。
case-at-once = 如果{ is-on }，就能直接排除{ $victims }。
case-supposed = 情况{ $number }：假设{ is-on }。
case-result = 这就排除了{ $victims }。
cases-result = 这些情况必有一种成立，而每一种都能排除{ $victims }。
name-cell-forcing-chain = 单元格强制链
name-house-forcing-chain = 区域强制链

## Templates, nets and trials

by-lines = { COUNT($lines) ->
    [0] {""}
   *[other] （由第{ $lines }句）
}
line-number = { $number }
template-digit = 只看数字{ $digit }。每个区域都要有一个。
net-case = 情况{ $label }：
net-supposed = 假设{ $what }。
net-denied = 假设{ is-off }。
net-last-candidate = { is-on }，它只剩这个候选数{ by-lines }。
net-last-place = { is-on }，{ $house }的{ DIGIT($on) }只剩这一处{ by-lines }。
net-confined = { $base }的{ $digit }必在{ $cover }{ by-lines }，所以{ $cover }的其他格子都不是{ $digit }。
net-last-guardian = { is-on }，守护者只剩这一个{ by-lines }。
net-naked-pair = { $cells }构成{ $digits }的显性数对{ by-lines }，所以{ $house }的其他格子都不能填这两个数字。
net-hidden-pair = { $house }的{ $digits }只能填在{ $cells }{ by-lines }，构成隐性数对，所以这两格不能填别的数字。
net-sum-last = { is-on }，这样{ $sum }才对得上{ by-lines }。
net-sum-rules-out = 这时，根据{ $sum }，以下填法都不成立{ by-lines }：{ SERIES($parts) }。
net-sum-needs = { $sum }必须用到{ a-digit }{ by-lines }：{ is-on }，能看到以上全部位置的格子都不是{ $digit }。
net-not-in-base = 飞鱼导弹的基准格里没有{ $digit }{ by-lines }，所以目标格里也没有。
net-not-in-targets = 飞鱼导弹的目标格里没有{ $digit }{ by-lines }，所以基准格里也没有。
net-in-target = 有一个目标格是{ $digit }{ by-lines }，所以飞鱼导弹的基准格里有{ a-digit }，而另一个目标格不是{ $digit }。
net-in-base = 飞鱼导弹的基准格里有{ $digits }{ by-lines }，所以它的交叉线占用了{ $facts }。
    .digit = { $covers }的所有{ $digit }
net-dead-end = 这时{ $what }{ by-lines }，出现矛盾。
net-split = 这时{ $what }{ by-lines }。逐一尝试，见情况{ $labels }。
net-result = 所以第1句的假设不成立。
cases-all-fail = 每种情况都出现矛盾，所以第1句的假设不成立。
trial-plan = { $what }。{ COUNT($cases) ->
        [1] 其中有一种情况不成立
       *[other] 其中除一种情况外，其余都不成立
    }：{ SERIES($cases) }。
    .dead-end = 情况{ $number }假设{ $what }（结果{ $end }）
    .split = 情况{ $number }假设{ $what }（往下的{ SPELLED($count) }条路都走不通）
trial-result = 试数到此结束：“{ OR($failed) }”不可能成立。所以{ $what }。

## Clauses of those sentences

base-is = 飞鱼导弹的基准格填{ $digits }
empty-cell = { $cell }没有候选数了
empty-house = { $house }没有位置填{ a-digit }了
empty-sum = { $sum }凑不出来了
no-guardian = 三值死环没有守护者了
answers-in-cell = { $cell }只能是{ OR($digits) }
answers-in-house = { $house }的{ $digit }只能在{ OR($cells) }
answers-guardians = 必有守护者为真，即{ OR($guardians) }
answers-base = 飞鱼导弹的基准格要填{ $digits }中的两个
