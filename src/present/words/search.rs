//! The words of traces and graphs.

use super::{Lang, nouns, rules};
use crate::textbook::{Flaw, Judged, Strategy};

phrases! {
    named_by_bits(who, at) => "a state's number has one bit each for {who}, highest first, which is 1 {at}", "状态编号的二进制位从高到低依次是{who}，{at}为 1";
    named_by_digits(who) => "a state's name has the number of the place, from 1, of each of {who}", "状态名依次是{who}所在地点的序号（从 1 起）";
    named_by_counts(who, at) => "a state is ({who}, the boat): how many of each are {at}", "状态写作（{who}、船），表示各有多少{at}";
    named_by_places(who) => "a state's name counts, place by place, {who}", "状态名按地点依次列出{who}的数量";
    boat_by_letter(first, second) => "the boat is at {first} with L, and at {second} with R", "L 表示船在{first}，R 表示船在{second}";
    boat_by_number() => "the boat's place follows the @", "@ 后面是船所在地点的序号";
    then_counters(names) => "after semicolons come {names}", "分号后面是 {names}";

    rule(number, words) => "Rule {number}: {words}", "规则 {number}：{words}";
    take(number, state) => "Step {number}: take {state}", "第 {number} 步：取出 {state}";
    depth(depth, limit) => "depth {depth} of {limit}", "深度 {depth}，上限 {limit}";
    new(state) => "{state} is new", "{state} 是新状态";
    better(state) => "a better way to {state}", "到 {state} 的更好路径";
    seen(state) => "{state} was seen", "{state} 已出现过";
    breaks(number, at) => "breaks rule {number} {at}", "{at}违反规则 {number}";
    counter_out(name) => "takes {name} out of range", "{name} 超出范围";
    over_budget() => "passes the budget", "超出代价上限";
    back_to(state) => "back to {state}", "回到 {state}";
    more(count) => "({count} more)", "（另有 {count} 个）";
    empty() => "(empty)", "（空）";
    path(states) => "Path: {states}", "路径：{states}";
    length(crossings, states) => "the plan has {crossings}, so {states} states", "方案渡河 {crossings}，共 {states} 个状态";
    costs(cost) => "it costs {cost}", "总代价 {cost}";
    is_best() => "it is a best plan", "这是最优方案";
    not_best() => "it is not a best plan", "这不是最优方案";
    effort(expanded, generated, largest) =>
        "States expanded: {expanded}; generated: {generated}; largest frontier: {largest}.",
        "扩展了 {expanded} 个状态，生成了 {generated} 个，待扩展的最多时有 {largest} 个。";
    step_heading() => "step", "步骤";
    taken_heading() => "state taken", "取出的状态";
    tried_heading() => "loads tried", "尝试的渡法";
    comparison_headings() =>
        "strategy|expanded|generated|largest frontier|crossings|states on path|cost|best plan?",
        "策略|扩展状态数|生成状态数|最多待扩展|渡河次数|路径状态数|代价|是否最优";
    gave_up() => "gave up", "已放弃";
    no_plan() => "no plan", "无解";

    sound(h) => "The heuristic {h} is admissible and consistent.", "启发函数 {h} 是可采纳的，也是一致的。";
    overestimates(h, state, value, remaining) =>
        "The heuristic {h} is not admissible, and so not consistent: at {state} it is {value}, but the goal costs only {remaining} from there.",
        "启发函数 {h} 不可采纳，因而也不一致：在状态 {state}，它的值是 {value}，而到达目标只需 {remaining}。";
    drops(h, state, value, load, cost, next) =>
        "The heuristic {h} is admissible but not consistent: at {state} it is {value}, and after a crossing by {load}, which costs {cost}, it is {next}.",
        "启发函数 {h} 可采纳，但不一致：在状态 {state}，它的值是 {value}；{load}渡河一次，代价是 {cost}，它却降到了 {next}。";

    start() => "start", "起点";
    goal() => "goal", "目标";
    graph_title() => "State graph", "状态图";
    graph_size(states, crossings) => "States: {states}. Legal crossings: {crossings}.", "共 {states} 个状态，{crossings} 种合法的渡法。";
    graph_key() =>
        "Thick: on a best plan. Dashed: a dead end. The sail marks the boat. A line with no arrow runs both ways.",
        "粗线：最优方案。虚线框：死路。小帆船标出船的位置。没有箭头的线两个方向都能走。";
}

pub(crate) fn method(lang: Lang, strategy: Strategy) -> String {
    let (en, zh) = match strategy {
        Strategy::Bfs => (
            "Breadth-first search: the state that has waited longest is taken first.",
            "广度优先搜索：最早入队的状态最先取出。",
        ),
        Strategy::Dfs => (
            "Depth-first search: the stack is the current path, with its top last.",
            "深度优先搜索：栈就是当前路径，栈顶写在最后。",
        ),
        Strategy::Iddfs => (
            "Iterative deepening: depth-first search, one crossing deeper each round.",
            "迭代加深搜索：反复做深度优先搜索，每轮多深入一次渡河。",
        ),
        Strategy::Ucs => (
            "Uniform-cost search: the least cost so far, g, is taken first.",
            "一致代价搜索：先取出已付代价 g 最小的状态。",
        ),
        Strategy::Greedy => (
            "Greedy search: the least estimate of the cost to come, h, is taken first.",
            "贪心搜索：先取出估计的剩余代价 h 最小的状态。",
        ),
        Strategy::Astar => (
            "A* search: the least f is taken first, which is the cost so far, g, plus the estimate, h.",
            "A* 搜索：先取出 f 最小的状态，f 是已付代价 g 加上估计值 h。",
        ),
    };
    lang.pick(en, zh).to_owned()
}

pub(crate) fn frontier(lang: Lang, strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Bfs => lang.pick("queue", "队列"),
        Strategy::Dfs | Strategy::Iddfs => lang.pick("stack", "栈"),
        _ => "OPEN",
    }
}

impl Judged<'_> {
    pub(crate) fn words(&self, lang: Lang) -> String {
        let h = format!("h = {}", rules::plain(&self.expression));
        let Some((space, flaw)) = &self.flaw else {
            return sound(lang, h);
        };
        let described = |state: usize| {
            let boat = nouns::at(lang, space.puzzle, Some(space.boat(state)));
            let banks = space.banks(state, lang).join(" | ");
            lang.pick(
                format!("{} ({banks}; the boat {boat})", space.name(state)),
                format!("{}（{banks}；船{boat}）", space.name(state)),
            )
        };
        match flaw {
            Flaw::Overestimate {
                state,
                h: value,
                remaining,
            } => overestimates(lang, h, described(*state), value, remaining),
            Flaw::Drop {
                from,
                aboard,
                h: values,
                cost,
                ..
            } => drops(
                lang,
                h,
                described(*from),
                values[0],
                space.roster(aboard, lang),
                cost,
                values[1],
            ),
        }
    }
}
