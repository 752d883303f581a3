### Titles, headings and legends, and the captions of pictures that are not steps.

walkthrough-title = 数独分步详解
why-title = 如何确定{ $cell }
choices-title = 当前盘面的所有可行步骤
hint-title = 提示
position-title = 数独
lesson-titled = { $title }：{ $name }
mistake-heading = 发现错误

step-count = 共{ $count }步
step-range = { $count ->
    [1] 第{ $first }步
   *[other] 第{ $first }至{ $last }步
}
step-count-rated = { step-count }，难度{ $rating }（{ $band }）
puzzle-of-several = 第{ $number }题，{ $subtitle }
band-easy = 简单
band-medium = 中等
band-hard = 困难
band-expert = 专家
band-diabolical = 骨灰级
band-extreme = 极限

picture-of-step = { $name }（第{ $number }图，共{ $count }图）
leaves-only-singles = { $name }，之后只需直接出数
question-heading = 试一试
question = 先别往下看，自己找一找：这里可以填入或删去什么？为什么？
singles-heading = 按顺序直接出数
singles-to-the-end-heading = 直接出数到终盘
singles = 格中的小号数字表示这一格在第几步填入。按这个顺序，每一步都能直接出数。
post-basics = 基础技巧
post-singles = 直接出数
## A walkthrough in stages

opening-heading = 题目
opening-easy = 这道题只需直接出数，不用标候选数。
opening-singles = { $count ->
    [0] 开局不能直接出数，所以请先标上候选数。
   *[other] 前{ $count }个数字可以直接出数。做到第{ $step }步时，请标上候选数。
}
opening-single = 直接出数是指：某个数字在一行、一列或一个{ opening-block }里只剩一个位置，或者某一格只剩一个数字可填。
opening-block = { $blocks ->
   *[box] 宫
    [region] 锯齿宫
}
opening-marked = 以下步骤从这些候选数开始。
opening-sums = 主要靠两点：能凑出虚线框之和的组合不多；每行、每列、每个{ opening-block }的总和都是{ $sum }。
    .marks = 候选数不必全标，推到哪一格再标哪一格。每填一个数字，就从它能看到的格子里擦掉这个候选数。
opening-crux = 关键在第{ $step }步（{ $name }）。
    .unnamed = 关键在第{ $step }步。
    .cracks = 之后只需直接出数。
    .later = 第{ $step }步之后只需直接出数。
opening-unfinished = 这些步骤没能解完全题，原因见最后一幅图。

stage-pencil-in = 已经不能直接出数了。请像图中这样标上候选数，也就是每格还能填的数字。
stage-before = 图为第{ $step }步之前的盘面。
stage-after = 图为第{ $step }步之后的盘面。
stage-then-singles = { $name }，再直接填出{ SPELLED($count) }个数
stage-digits = 直接出数：{ $digits }
stage-sums = 虚线框与直接出数
    .houses = { $sum }法则、虚线框与直接出数

line-start = ({ $number }){" "}
line-single = { $cell }填{ $digit }：{ $reason }{ COUNT($earlier) ->
        [0] {""}
       *[other] （第{ $earlier }步之后）
    }。
    .only-place = 在{ line-house }中只能填在这里
    .last-cell = { line-house }只剩这一个空格
    .only-digit = 这一格只剩这个数字可填
    .completes = 正好凑足虚线框的和{ $sum }
line-house = { KIND($house) ->
    [region] 所在锯齿宫
   *[other] { $house }
}
line-confined = { $name }：在{ $house }中，{ $digits }只能填在{ OR($cells) }，{ $consequence }。
line-naked = { $name }：{ $cells }只能填{ $digits }，{ $consequence }。
line-so = 所以{ $houses }的其他格子都不能再填同样的数字
    .seen = 所以能同时看到这几格的格子都不能再填同样的数字
    .nothing-else = 所以这几格不能再填别的数字
line-bond-so = 所以{ $cells }不能填{ $digit }。
line-see = （见第{ $steps }步。）

## The last picture

open-cells = { $count }格
ending-solved = 现在每行、每列、每宫里，每个数字都恰好出现一次。
    .heading = 完成
    .variant = 盘面已经填满，并且符合所有规则。
ending-partial = 这是做完以上步骤后的盘面，还有{ open-cells }没填。
    .heading = 目前的盘面
ending-stuck = 用允许的技巧已经找不到下一步，还有{ open-cells }没填。
    .heading = 卡住了
way-on = 下一步要用到另一种技巧：{ $name }。
way-on-several = 不过，这道题不止一个解，用什么技巧都无法做完。
several-causes = 可能是漏了提示数，也可能它是另有规则的变型数独。
ending-several = 这道题不止一个解，推理无法继续。{ several-causes }
    .heading = 不止一个解
    .few-cells = 有两个解在这些格子上不同：{ $cells }。全取前一个数字是一个解，全取后一个是另一个解。
    .cell = { $cell }（{ $first }或{ $second }）
    .many-cells = 有两个解在{ COUNT($cells) }个格子上不同：{ $cells }。

## Arc consistency

pruning-title = 弧相容
pruning-heading = 值域
pruning = 除了已填数字排除掉的候选数之外，对{ $model ->
        [pairs] { $constraints }个“不相等”约束
       *[all-different] { $constraints }个“互不相同”约束
    }{ $sums ->
        [0] {""}
       *[other] 和{ $sums }个求和约束
    }做弧相容处理，{ $pruned ->
        [0] 没有再删去任何候选数
       *[other] 又删去了{ $total }个候选数中的{ $pruned }个，图中已划掉
    }。在{ $open }个空格中，有{ $decided }个只剩一个值。

## Sheets

sheet-title = 数独
sheet-solutions-title = { $title }：答案
sheet-key-steps-title = { $title }：关键步骤
sheet-puzzle = { $band }（{ $rating }）
sheet-named-puzzle = { $name }：{ sheet-puzzle }
sheet-timed-puzzle = { $label }，{ $minutes }分钟
sheet-solution = 答案
sheet-solution-page = 答案见第{ $page }页
name-and-date = 姓名：______________________________    日期：______________

## Books

book-puzzle-count = 共{ $count }题
book-contents-title = 目录
book-rules-heading = 规则
book-rules = 在每个空格里填一个数字。每道题都有唯一解，只靠推理就能解出。
book-ratings = 题目上方的数表示其中最难一步的难度，数越大越难。
book-minutes = 分钟数是对熟练玩家用时的粗略估计。
book-band-title = { CAPITAL($band) }
book-rules-title = { $rules }{ $grid }
book-rules-term = { $title }：
book-lesson-title = 技巧讲解：{ $name }
book-solutions-title = 答案
book-key-steps-title = 关键步骤

## Legends

legend-names = { $boxes ->
        [0] {""}
       *[other] 各宫的编号如图所示。
    }{ $cell }表示第{ $row }行第{ $column }列。
legend-sees = 同行、同列或同宫的格子彼此能“看到”。
    .variant = 数字必须不同的两格彼此能“看到”。
legend-given = 提示数
legend-entry = 先前填入
legend-blank = 空白格可以填它看不到的任何数字。
legend-order = 小号数字表示这一格在第几步填入。
legend-key = 关键数字（最深色的最要紧）
legend-placed = 填入
legend-removed = 删去
legend-gone = 先前已删去
legend-source = 用它作排除
legend-pattern = 属于结构
legend-pivot = 据此分情况讨论
legend-fin = 鱼鳍、守护者或额外候选数
legend-side = 形状相同的同真同假
legend-of-row = 由所在行覆盖
legend-of-column = 由所在列覆盖
legend-of-box = 由所在宫覆盖
legend-covers = 区域所覆盖的数字
legend-supposed = 假设
legend-outer-case = 来自前面的图
legend-on = 假设下为真
legend-one-of = 其中必有一个为真
legend-one-of-on = 假设下其中必有一个为真
legend-off = 假设下为假
legend-strong = 至少一端为真
legend-weak = 两端不能同真
legend-forces = 推出
legend-number = 见第2句
legend-group = 看作一个整体
legend-set = 合在一起看的格子
legend-shaded = 观察范围
legend-conflict = 矛盾所在
legend-in-words = { $cell }表示第{ $row }行第{ $column }列。{ $boxes ->
        [0] {""}
       *[other] 各宫从左到右、从上到下编号为1到{ $boxes }。
    }
frame-shortened = 这一步在下一幅图中继续。

## Web pages

player-previous = 上一步
player-next = 下一步
player-play = 播放
player-pause = 暂停
player-speed = 速度
player-steps = 步骤
player-place = 第{ $step }步，共{ $count }步
player-keys = 按左右方向键可以切换图片。
player-needs-scripts = 启用脚本后盘面才会变化。下面是每一步的文字说明。
article-contents = 目录
article-answer = 显示答案

## Descriptions, for those who cannot see a picture

description-page = 第{ $number }页，共{ $count }页
description-animation = 由{ $count }幅图组成的动画。
description-player = 旁边所讲那一步的盘面。
description-figure = 图注所描述的盘面。
ending-gave-up = 搜索到此为止，还有{ open-cells }没填。再往下要分的情况太多，写出来也读不完。
    .heading = 已放弃
## The review of a game

review-wrong-digit = 你的第一个错误是{ $cell }的{ $digit }。
review-wrong-removal = 你的第一个错误是删去了{ $cell }的{ $digit }。
review-clash = 它与{ $other }冲突。
review-too-early = 当时还没有简短的推理能确定这一格，下结论太早了。
review-settled = 这一点你之前已经正确地确定过了。
review-guess = { $cell }的{ $digit }是对的，但简单的推理得不出它。
review-needed = 当时的下一步是：{ $name }。
review-hint = 你用了一次提示。
    .technique = 你用了一次提示。当时的下一步是：{ $name }。
legend-supplied = 程序代填
book-hint-page = 提示见第{ $page }页
book-classic-title = 标准数独
book-hints = 提示
    .how = 每道题最难的地方有三条提示。先看一条，再试一试，还不行再看下一条。
    .where = 第一条提示：看哪里
    .what = 第二条提示：找什么
    .result = 第三条提示：结论
    .terms = 提示里的术语
    .when = 先用较简单的方法填出{ $count }格。
    .step = { $name }：{ $conclusion }
