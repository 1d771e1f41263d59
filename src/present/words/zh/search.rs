//! The Chinese of [`crate::present::words::search`].

say! {
    named_by_bits(who, at) => "状态编号的二进制位从高到低依次是{who}，{at}为 1";
    named_by_digits(who) => "状态名依次是{who}所在地点的序号（从 1 起）";
    named_by_counts(who, at, vehicle) => "状态写作（{who}、{vehicle}），表示各有多少{at}";
    named_by_places(who) => "状态名按地点依次列出{who}的数量";
    boat_by_letter(first, second, vehicle) => "L 表示{vehicle}在{first}，R 表示{vehicle}在{second}";
    boat_by_number(vehicle) => "@ 后面是{vehicle}所在地点的序号";
    then_counters(names) => "分号后面是 {names}";

    rule(number, words) => "规则 {number}：{words}";
    take(number, state) => "第 {number} 步：取出 {state}";
    depth(depth, limit) => "深度 {depth}，上限 {limit}";
    new(state) => "{state} 是新状态";
    better(state) => "到 {state} 的更好路径";
    seen(state) => "{state} 已出现过";
    breaks(number, at) => "{at}违反规则 {number}";
    counter_out(name) => "{name} 超出范围";
    over_budget() => "超出代价上限";
    back_to(state) => "回到 {state}";
    more(count) => "（另有 {count} 个）";
    empty() => "（空）";
    path(states) => "路径：{states}";
    length(crossings, states) => "方案{crossings}，共 {states} 个状态";
    costs(cost) => "总代价 {cost}";
    is_best() => "这是最优方案";
    not_best() => "这不是最优方案";
    effort(expanded, generated, largest) =>
        "扩展了 {expanded} 个状态，生成了 {generated} 个，待扩展的最多时有 {largest} 个。";
    step_heading() => "步骤";
    taken_heading() => "取出的状态";
    tried_heading() => "尝试的走法";
    gave_up() => "已放弃";
    no_plan() => "无解";

    sound(h) => "启发函数 {h} 是可采纳的，也是一致的。";
    overestimates(h, state, value, remaining) =>
        "启发函数 {h} 不可采纳，因而也不一致：在状态 {state}，它的值是 {value}，而到达目标只需 {remaining}。";
    drops(h, state, value, load, cost, next) =>
        "启发函数 {h} 可采纳，但不一致：在状态 {state}，它的值是 {value}；{load}走一趟，代价是 {cost}，它却降到了 {next}。";

    start() => "起点";
    goal() => "目标";
    graph_title() => "状态图";
    graph_size(states, crossings) => "共 {states} 个状态，{crossings} 种合法的走法。";
    unsafe_key() => "点线框，带叉号：不安全的状态。";
    predecessors() => "前驱表（- 表示没有到达过这个状态）：";
    state_heading() => "状态";
    predecessor_heading() => "前驱";
    graph_key(vehicle) => "粗线：最优方案。虚线框：死路。小帆船标出{vehicle}的位置。没有箭头的线两个方向都能走。";

    bfs() => "广度优先搜索：最早入队的状态最先取出。";
    dfs() => "深度优先搜索：栈就是当前路径，栈顶写在最后。";
    iddfs() => "迭代加深搜索：反复做深度优先搜索，每轮多深入一步。";
    ucs() => "一致代价搜索：先取出已付代价 g 最小的状态。";
    greedy() => "贪心搜索：先取出估计的剩余代价 h 最小的状态。";
    astar() => "A* 搜索：先取出 f 最小的状态，f 是已付代价 g 加上估计值 h。";
    described_state(name, banks, boat_at) => "{name}（{banks}；船{boat_at}）";
    yes() => "是";
    no() => "否";
    strategy_heading() => "策略";
    expanded_heading() => "扩展状态数";
    generated_heading() => "生成状态数";
    frontier_heading() => "最多待扩展";
    crossings_heading() => "渡河次数";
    states_heading() => "路径状态数";
    cost_heading() => "代价";
    best_heading() => "是否最优";
    queue() => "队列";
    stack() => "栈";
}
