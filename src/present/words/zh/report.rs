//! The Chinese of [`crate::present::words::report`].

say! {
    error() => "错误";
    help() => "提示";
    searching(states, seconds) => "搜索中：{states} 个状态，{seconds} 秒";
    rows_done(done, seconds) => "已完成 {done}，{seconds} 秒";

    best_plan(crossings) => "{crossings}即可完成，不可能更少。";
    best_plan_with_cost(cost, crossings) => "总代价 {cost}，{crossings}，不可能更省。";
    some_plan(strategy, crossings) => "{strategy} 找到了{crossings}的方案，它不一定是最优的。";
    some_plan_with_cost(strategy, cost, crossings) =>
        "{strategy} 找到了{crossings}、总代价 {cost} 的方案，它不一定是最优的。";
    impossible() => "无解：这道题没有可行的方案。";
    plan_number(number) => "方案 {number}";
    cost_heading() => "代价";
    total_heading() => "累计";
    start() => "开始";

    bits_alone(rower, from, to) => "{rower}自己从{from}往{to}过河";
    bits_with(rower, others, from, to) => "{rower}带着{others}从{from}往{to}过河";
    bits_done() => "过河完成";
    bits_absent() => "无";
    bits_impossible() => "无解";

    not_written(path) => "没有全部成功，所以没有写入 {path}。";
    best_plans() => "最优方案数";
    distinct_plans() => "最优方案数（同类成员不加区分）";
    reachable() => "可达状态数";

    rules_heading() => "规则";
    blocking(rules) => "无解的原因：单是{rules}就足以让它无解。";
    idle(rules) => "在任何可达的状态下都不会被违反，因此不起作用：{rules}。";

    table_of_crossings() => "最少渡河次数（- 表示无解，? 表示达到了时间或内存上限）";
    table_of_plans() => "最优方案数（? 表示达到了时间或内存上限）";
    table_of_boats() => "最少需要的座位数（- 表示多少都不行，? 表示达到了时间或内存上限）";
    table_of_costs() => "最小代价（- 表示无解，? 表示达到了时间或内存上限）";

    assumptions(list) => "默认：{list}。";
    internal(cause) => "alcuin 找到的方案没有通过自检：{cause}";
    please_report() => "这是 alcuin 自身的错误，请附上谜题文件反馈";
    ends_short() => "它没有到达目标";
    costs_otherwise() => "它的代价与求得的不同";
    best_plan_with_total(total, crossings) => "共 {total}，{crossings}，不可能更少。";
    boat_blocks() => "原因不在规则：即使去掉所有规则，单凭载量、路线和代价上限也无解。";
    none_idle() => "每条规则都至少挡住了一种走法。";
    rules_hold_aboard(aboard) => "规则{aboard}同样适用";
    counts_empty() => "空着走的一趟也计入次数";
    free_return() => "回程不计入次数";
    at_most_arrive(count, all) => "{all} 位中最多只能有 {count} 位同时到达目的地。";
    bits_empty(from, to) => "空船从{from}往{to}过河";
}

say_by_scene! {
    crossing_heading() => "渡河", "过桥", "运行";
    no_rules() => "除了船的限制，没有别的规则。", "除了桥的限制，没有别的规则。", "除了电梯的限制，没有别的规则。";
    smallest_boat(seats) => "船至少要有 {seats}才有解。", "桥上至少要能同时走 {seats}才有解。", "电梯至少要能载 {seats}才有解。";
    no_boat_works() => "不管船有多少个座位都无解。", "不管桥上能同时走几位都无解。", "不管电梯能载几位都无解。";
    one_seat() => "1 个座位", "1 位", "1 位";
    several_seats(count) => "{count} 个座位", "{count} 位", "{count} 位";
    anyone_rows() => "人人都会划船", "谁都可以提灯", "谁都可以开电梯";
    pace_of_slowest() => "每次渡河的用时按最慢的算", "每次过桥的用时按最慢的算", "每趟的用时按最慢的算";
    never_empty() => "船不能空驶", "灯必须有人提着", "电梯不能空着运行";
    all_step_ashore() => "每次靠岸所有人都上岸", "过了桥就算在场", "电梯停在哪层，乘客就算在哪层";
}
