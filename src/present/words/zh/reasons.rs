//! The Chinese of [`crate::present::words::reasons`].

say! {
    unsafe_start(breach) => "还没有人动身，{breach}";
    no_route(from, to) => "从{from}到{to}没有航线";
    empty() => "船不能空着过河";
    repeated(who) => "同一船里{who}出现了两次";
    elsewhere(who, at) => "船{at}，可是{who}不在那里";
    no_rower() => "船上没有会划船的";
    too_many(count, seats) => "上船的有 {count} 位，可是船只能坐 {seats} 位";
    too_heavy(weight, limit) => "这一船重 {weight}，超过了载重 {limit}";
    counter_out(name, value, max) => "`{name}` 会变成 {value}，超出了 0 到 {max}";
    over_budget(total, budget) => "总代价会达到 {total}，超过了上限 {budget}";
    broken(number, at, facts, rule) => "{at}违反了规则 {number}：{facts}（{rule}）";
    without(present, absent) => "有{present}，没有{absent}";
    only_without(absent) => "没有{absent}";
    present(company) => "那里有{company}";
    weight_of(value) => "总重 {value}";
    slowest_of(value) => "最慢用时 {value}";

    no_plan_in_budget(budget) => "没有总代价不超过 {budget} 的方案";
    too_heavy_alone(who, limit) => "{who}的重量超过了船的载重 {limit}";
    cut_off(place) => "没有航线能让船到达{place}";
    stuck() => "第一次渡河就走不了";
    no_load(at) => "船开不出去：要有航线，还要{at}有一位会划船、又坐得下的";
    exhausted() => "船能出发，但无论怎样合法地来回，都不能让大家全部到达目的地";
    if_first(load, to, reason) => "第一船若是{load}{to}，{reason}";
    bound_for(place) => "，开往{place}";

    out_of_time() => "搜索在得出结论之前被停止了";
    out_of_memory() => "搜索在得出结论之前达到了内存上限";
    proved_crossings(states, count) => "已考察 {states} 个状态，证明了任何方案都至少要渡河 {count}";
    proved_cost(states, cost) => "已考察 {states} 个状态，证明了任何方案的代价都不低于 {cost}";
    proved_nothing() => "还没有证明任何下界";
}
