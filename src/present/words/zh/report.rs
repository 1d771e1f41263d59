//! The Chinese of [`crate::present::words::report`].

say! {
    error() => "错误";
    help() => "提示";
    searching(states, seconds) => "搜索中：{states} 个状态，{seconds} 秒";
    rows_done(done, seconds) => "已完成 {done}，{seconds} 秒";

    best_plan(crossings) => "渡河 {crossings}即可完成，不可能更少。";
    best_plan_with_cost(cost, crossings) => "总代价 {cost}，渡河 {crossings}，不可能更省。";
    some_plan(strategy, crossings) => "{strategy} 找到了渡河 {crossings}的方案，它不一定是最优的。";
    some_plan_with_cost(strategy, cost, crossings) =>
        "{strategy} 找到了渡河 {crossings}、总代价 {cost} 的方案，它不一定是最优的。";
    impossible() => "无解：这道题没有可行的方案。";
    plan_number(number) => "方案 {number}";
    crossing_heading() => "渡河";
    cost_heading() => "代价";
    total_heading() => "累计";
    start() => "开始";

    bits_alone(rower, from, to) => "{rower}自己从{from}往{to}过河";
    bits_with(rower, others, from, to) => "{rower}带着{others}从{from}往{to}过河";
    bits_done() => "过河完成";
    bits_absent() => "无";
    bits_impossible() => "无解";

    best_plans() => "最优方案数";
    distinct_plans() => "最优方案数（同类成员不加区分）";
    reachable() => "可达状态数";

    rules_heading() => "规则";
    no_rules() => "除了船的限制，没有别的规则。";
    smallest_boat(seats) => "船至少要有 {seats}才有解。";
    no_boat_works() => "不管船有多少个座位都无解。";
    blocking(rules) => "无解的原因：单是{rules}就足以让它无解。";
    boat_blocks() => "原因不在规则：即使去掉所有规则，凭这条船（连同航线和代价上限）也无解。";
    idle(rules) => "在任何可达的状态下都不会被违反，因此不起作用：{rules}。";
    none_idle() => "每条规则都至少挡住了一种渡法。";

    table_of_crossings() => "最少渡河次数（- 表示无解，? 表示达到了时间或内存上限）";
    table_of_costs() => "最小代价（- 表示无解，? 表示达到了时间或内存上限）";

    one_seat() => "1 个座位";
    several_seats(count) => "{count} 个座位";
    anyone_rows() => "人人都会划船";
    rules_hold_aboard() => "规则在船上同样适用";
    pace_of_slowest() => "每次渡河的用时按最慢的算";
    never_empty() => "船不能空驶";
    all_step_ashore() => "每次靠岸所有人都上岸";
    assumptions(list) => "默认：{list}。";
    internal(cause) => "alcuin 找到的方案没有通过自检：{cause}";
    please_report() => "这是 alcuin 自身的错误，请附上谜题文件反馈";
    ends_short() => "它没有到达目标";
    costs_otherwise() => "它的代价与求得的不同";
}
